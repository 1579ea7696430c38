// One check, from a program's text to its outcome. The exercise and the marking page both use it.

import { workers } from "exercise:assets";
import { type Stage, stagesOf, vaultCase } from "./grader.js";
import type { Program } from "./program.js";
import type { Interpreter } from "./python/interpreter.js";
import type { Ask } from "./sandbox/protocol.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { type Outcome, trial } from "./trial.js";
import type { ExerciseTask } from "./types.js";

/** Today's vault is not revealed unless the reader asks. */
export type Day = "yesterday" | "today";

export interface Check {
  task: ExerciseTask;
  program: Program;
  code: string;
  /** There is one if the language is Python. */
  interpreter: Interpreter | undefined;
  day?: Day;
}

function vaultStage(day: Day): Stage {
  const now = new Date();
  const time = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - Number(day !== "today"));
  return { cases: [vaultCase(new Date(time).toISOString().slice(0, 10))], optional: false };
}

/** Rejects with a `LockError` if the check could not be run, or could not finish. */
export async function runCheck(check: Check): Promise<Outcome> {
  const { task, program, code, interpreter, day = "yesterday" } = check;
  const stages = [...stagesOf(task), ...(task === "vault" ? [vaultStage(day)] : [])];
  const parts = program.partsFor(task, code);
  const run = (ask: Ask) => trial(program.language, parts, stages, ask);
  if (interpreter) return interpreter.use(run);
  const sandbox = await Sandbox.start(workers.javascript);
  try {
    return await run((request) => sandbox.ask(request));
  } finally {
    sandbox.close();
  }
}

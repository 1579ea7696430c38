// One check, from a program's text to its outcome. The exercise and the marking page both use it.

import { workers } from "exercise:assets";
import type { Program } from "./program.js";
import type { Interpreter } from "./python/interpreter.js";
import type { Ask } from "./sandbox/protocol.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { type Day, type Outcome, trial } from "./trial.js";
import type { ExerciseTask } from "./types.js";

export interface Check {
  task: ExerciseTask;
  program: Program;
  code: string;
  /** There is one if the language is Python. */
  interpreter: Interpreter | undefined;
  day?: Day;
}

/** Rejects with a `LockError` if the check could not be run, or could not finish. */
export async function runCheck(check: Check): Promise<Outcome> {
  const { task, program, code, interpreter, day } = check;
  const run = (ask: Ask) => trial(program, task, code, ask, day);
  if (interpreter) return interpreter.use(run);
  const sandbox = await Sandbox.start(workers.javascript);
  try {
    return await run((request) => sandbox.ask(request));
  } finally {
    sandbox.close();
  }
}

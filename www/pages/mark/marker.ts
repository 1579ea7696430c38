// Checks a class's programs, several at a time, as the exercise checks one.

import texts from "texts:exercise";
import { runCheck } from "../../elements/exercise/checking.js";
import type { Context } from "../../elements/exercise/context.js";
import { Program } from "../../elements/exercise/program.js";
import { PythonFiles } from "../../elements/exercise/python/files.js";
import { Interpreter } from "../../elements/exercise/python/interpreter.js";
import { unfinished } from "../../elements/exercise/sandbox/errors.js";
import { Store } from "../../elements/exercise/store.js";
import type { Outcome } from "../../elements/exercise/trial.js";
import type { ExerciseLanguage, ExerciseTask } from "../../elements/exercise/types.js";
import { isLockError } from "../../engine/errors.js";
import type { LockError } from "../../engine/types.js";
import { pageLanguage } from "../shared/helpers.js";
import type { HandIn } from "./hand-ins.js";

/** One file in one run. A program has neither an outcome nor an error until it has been checked. */
export interface Row {
  task: ExerciseTask;
  handIn: HandIn;
  outcome?: Outcome;
  error?: LockError;
}

/** Each Python takes a core, and some 100 MB. */
const MOST_AT_ONCE = 4;

const pythonFiles = PythonFiles.at(new URL("python/", document.baseURI));
/** Each starts only when it is first given a file. */
export const interpreters = Array.from(
  { length: Math.min(navigator.hardwareConcurrency || 1, MOST_AT_ONCE) },
  () => new Interpreter(pythonFiles),
);

export const isWaiting = ({ handIn, outcome, error }: Row) => !(handIn.refusal || outcome || error);
export const hasPassed = ({ outcome }: Row) => !!outcome?.passed;
/** Whether the page, and not the program, is why there is no verdict. */
export const wasNotRun = ({ error }: Row) => !!error && error.code !== "check-unfinished";

/** Its store is empty, so whatever a file does not define is the lesson's own. */
export function contextFor(task: ExerciseTask, language: ExerciseLanguage): Context {
  const lang = pageLanguage();
  const words = texts[lang];
  return { task, program: new Program(language, new Store(), words), lang, words };
}

/** Fills in each row that is waiting, and calls `onMarked` with it, until `signal` aborts. */
export async function markRows(rows: Row[], signal: AbortSignal, onMarked: (row: Row) => void) {
  const queue = rows.filter(isWaiting);
  /** A language that cannot start is not tried again for each file. */
  const unavailable = new Map<ExerciseLanguage, LockError>();

  async function mark(row: Row, python: Interpreter): Promise<void> {
    const { task, handIn } = row;
    if (handIn.refusal) return;
    const { language, code } = handIn;
    try {
      if (unavailable.has(language)) throw unavailable.get(language);
      const { program } = contextFor(task, language);
      const interpreter = language === "python" ? python : undefined;
      row.outcome = await runCheck({ task, program, code, interpreter });
    } catch (thrown) {
      // The page's own parsers read each file too, and deep nesting can overflow their stack.
      const error = isLockError(thrown) ? thrown : unfinished("crashed", `${thrown}`);
      if (error.code === "check-unavailable") unavailable.set(language, error);
      row.error = error;
    }
  }

  await Promise.all(
    interpreters.map(async (python) => {
      for (let row = queue.shift(); row; row = queue.shift()) {
        await mark(row, python);
        if (signal.aborted) return;
        onMarked(row);
      }
    }),
  );
}

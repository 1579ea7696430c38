import type { Text } from "../../text/en/exercise.js";
import type { Language } from "../../text/language.js";
import type { Program } from "./program.js";
import type { ExerciseTask } from "./types.js";

/** What every part of one exercise's view is drawn for. */
export interface Context {
  task: ExerciseTask;
  program: Program;
  /** The language of the words, not of the code. */
  lang: Language;
  words: Text;
}

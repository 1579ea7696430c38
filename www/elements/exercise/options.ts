// The attributes that belong to the exercise.

import { ON_OFF, oneOf, TEXT } from "../shared/attribute-types.js";
import type { ExerciseTask } from "./types.js";

export const TASKS: ExerciseTask[] = ["neighbours", "search", "route", "vault", "leetcode"];

const TRIMMED = { ...TEXT, read: (text = "") => text.trim() };

export const EXERCISE_OPTIONS = {
  /** The function that the reader writes; search by default. */
  task: oneOf(TASKS, "search"),
  /** The language that the reader writes in; javascript by default. */
  language: oneOf(["javascript", "python"], "javascript"),
  /** Whether the finished answer is on offer. */
  answer: ON_OFF,
  /** The name under which drafts are kept; by default the page's path. off stores nothing. */
  save: TRIMMED,
  /** The folder of Pyodide's files; by default python/ beside the script. */
  "python-url": {
    ...TRIMMED,
    // It names scripts to run, so a link must not be able to choose it.
    isTagOnly: true,
  },
};

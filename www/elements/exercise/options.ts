// The attributes that belong to the exercise.

import { ON_OFF, oneOf, TEXT } from "../shared/attribute-types.js";
import type { ExerciseTask } from "./types.js";

export const TASKS: ExerciseTask[] = ["neighbours", "search", "route", "vault"];

const TRIMMED = { ...TEXT, read: (text = "") => text.trim() };

export const EXERCISE_OPTIONS = {
  /** The function that the reader writes; search by default. */
  task: oneOf(TASKS, "search"),
  /** The language that the reader writes in; javascript by default. */
  language: oneOf(["javascript", "python"], "javascript"),
  /** Whether the finished answer is on offer. */
  answer: ON_OFF,
  /** Keeps drafts in localStorage under this name. Without it nothing is stored. */
  save: TRIMMED,
  /** The folder of Pyodide's files; by default python/ beside the script. */
  "python-url": {
    ...TRIMMED,
    // It names scripts to run, so a link must not be able to choose it.
    isTagOnly: true,
  },
};

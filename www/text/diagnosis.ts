// The shape of the exercise's advice.

import type { Exercise } from "../../target/web/lesson/lesson.js";

/** What the grader or the runner saw. */
export interface Seen {
  task: Exercise;
  start: string;
  /** The codes that show the mistake. */
  evidence: string[];
  /** The name or the character at fault, if it is known. */
  subject: string;
  /** Picks the words for the reader's programming language. */
  by(javascript: string, python: string): string;
}

/** It states what is known. Where that leaves several causes, it asks. The advice may be empty. */
export type Diagnosis = (seen: Seen) => readonly [headline: string, advice: string];

/** A character as Unicode numbers it, since it may be invisible. */
export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function isInvisible(character: string): boolean {
  return /[\p{C}\p{Z}]/u.test(character);
}

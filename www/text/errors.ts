// Errors for a reader. English comes with the error; other languages build theirs from its cause.

import texts from "texts:errors";
import type { Cause, CauseOf } from "../engine/errors.js";
import type { LockError } from "../engine/types.js";
import type { Language } from "./language.js";

/** The errors that only a programmer meets. They stay in English. */
type ProgrammerCode =
  | "ambiguous-number"
  | "bad-encoding"
  | "no-such-grade"
  | "no-such-kind"
  | "not-ready"
  | "pairing-with-dead-ends"
  | "pairing-with-pins-or-gears"
  | "unknown-option"
  | "wrong-type";
/** The errors that only one page or element can show. Their words are in its texts. */
export type CheckCode = "check-unavailable" | "check-unfinished";
export type DateCode = "bad-date";
export type JudgeCode =
  | "bad-count"
  | "empty-input"
  | "missing-count"
  | "missing-target"
  | "too-few-cases"
  | "too-many-cases";
/** All the rest, so a new error needs its words before `tsc` passes. */
export type ElementCode = Exclude<Cause["code"], ProgrammerCode | CheckCode | DateCode | JudgeCode>;

export type Wording<Code extends Cause["code"]> = {
  [Each in Code]: (cause: CauseOf<Each>) => string;
};
export type SomeWording = Partial<Wording<Cause["code"]>>;

export interface ErrorText {
  wording?: Wording<ElementCode>;
  sentence(words: string, line: number | null): string;
}

/** `more` holds a page's own wording, in the same language. */
export function describeError(error: LockError, language: Language, more?: SomeWording): string {
  const { wording, sentence } = texts[language];
  const describe = { ...wording, ...more }[error.code] as ((cause: unknown) => string) | undefined;
  if (!describe) return texts.en.sentence(error.message, null);
  return sentence(describe(error.cause), error.line);
}

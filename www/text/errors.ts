// Errors for a reader. English comes with the error; other languages are built from its details.

import texts from "texts:errors";
import type { LockError, LockErrorCode } from "../engine/types.js";
import type { Language } from "./language.js";

/** `%f`, `%v` and `%e` stand for the error's field, value and expected. */
export type Templates = Partial<Record<LockErrorCode, string>>;

export interface ErrorText {
  /** The faults that an element can show. */
  templates: Templates;
  /** Names for an error's `field`. */
  fields: Record<string, string>;
  /** The word between the last two choices of an error's `expected`. */
  or: string;
  sentence(words: string, line: number | null): string;
}

/** `more` holds a page's own templates, in the same language. */
export function describeError(error: LockError, language: Language, more?: Templates): string {
  const { templates, fields, or, sentence } = texts[language];
  const template = more?.[error.code] ?? templates[error.code];
  if (!template) return texts.en.sentence(error.message, null);
  const details: Record<string, string> = {
    "%f": fields[error.field] ?? error.field,
    "%v": error.value,
    "%e": error.expected.replace(" or ", ` ${or} `),
  };
  const words = template.replace(/%./g, (key) => details[key] ?? "");
  return sentence(words, error.line);
}

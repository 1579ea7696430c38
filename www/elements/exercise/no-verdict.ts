// What stands in a verdict's place when a check throws.

import texts from "texts:exercise-errors";
import type { Cause } from "../../engine/errors.js";
import type { LockError } from "../../engine/types.js";
import { describeError } from "../../text/errors.js";
import type { Language } from "../../text/language.js";
import { h } from "../shared/dom.js";
import { code, sentence } from "./sentences.js";

export function noVerdict(error: LockError, lang: Language): HTMLElement[] {
  const headline = (text: string) => h("p", "headline unsure", text);
  const cause = error.cause as Cause;
  if (cause.code !== "check-unavailable" && cause.code !== "check-unfinished") {
    return [headline(describeError(error, lang))];
  }
  const [name, advice] = texts[lang][cause.reason](cause.folder);
  const detail = error.value ? [h("p", "note", code(error.value))] : [];
  return [headline(name), sentence(advice), ...detail];
}

// Small things that the site's pages need.

import { isLockError } from "../../engine/errors.js";
import { describeError, type SomeWording } from "../../text/errors.js";
import { type Language, languageOf } from "../../text/language.js";

export { download } from "../../elements/shared/download.js";

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as E;
}

export function pageLanguage(): Language {
  return languageOf(document.documentElement.lang);
}

/** A `LockError` in the page's language. Anything else is a bug, and is thrown on. */
export function explain(error: unknown, more?: SomeWording): string {
  if (!isLockError(error)) throw error;
  return describeError(error, pageLanguage(), more);
}

/** Calls `onFile` for each file chosen, even the same one twice. */
export function whenFileChosen(
  button: HTMLElement,
  input: HTMLInputElement,
  onFile: (file: File) => void,
): void {
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  });
}

/** A file's text, in UTF-16 if its byte-order mark says so, and otherwise UTF-8. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

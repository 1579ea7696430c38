// Small things that the site's pages need.

import { isDataError, isLockError } from "../../engine/errors.js";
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

/** What `call` returns, or `undefined` if the engine refuses its input. Any other error is thrown on. */
export function unlessDataError<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch (error) {
    if (!isDataError(error)) throw error;
    return undefined;
  }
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

/** A file's text. Unlike `file.text()`, a `FileReader` follows a byte-order mark. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

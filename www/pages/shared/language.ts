// The page's language, which is held in the root's `lang`.

import { set, write } from "../../elements/shared/dom.js";
import { LANGUAGES, type Language, languageOf } from "../../text/language.js";
import { preference } from "./preferences.js";

/** The address's, or the reader's last choice, or the browser's. */
export function preferredLanguage(): Language {
  return languageOf(preference("language") ?? navigator.language);
}

/**
 * Sets the page's language, and writes its fixed words: `data-text` names an element's text, and
 * `data-label` its accessible name.
 */
export function applyLanguage(language: Language, words: Record<string, string>): void {
  document.documentElement.lang = LANGUAGES[language].tag;
  const wordsFor = (name = "") => {
    const found = words[name];
    if (found === undefined) throw new Error(`there is no text called ${name}`);
    return found;
  };
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset;
    if (text) write(element, wordsFor(text));
    if (label) set(element, { "aria-label": wordsFor(label) });
  }
}

/** Calls `draw` now, and whenever the root's language or one of `others` changes. */
export function followRoot(draw: () => void, ...others: string[]): void {
  const attributeFilter = ["lang", ...others];
  new MutationObserver(draw).observe(document.documentElement, { attributeFilter });
  draw();
}

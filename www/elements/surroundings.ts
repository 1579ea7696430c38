// What an element takes from the page around it: the language, and the reader's colour scheme.

import { type Language, languageOf } from "../text/language.js";

const DARK = "(prefers-color-scheme: dark)";
const listeners = new Set<() => void>();
let scheme: MediaQueryList | undefined;

/** Calls `listener` whenever either may have changed. All elements share one observer. */
export function watchSurroundings(listener: () => void): void {
  if (!scheme) {
    const notify = () => {
      for (const each of listeners) each();
    };
    scheme = matchMedia(DARK);
    scheme.addEventListener("change", notify);
    new MutationObserver(notify).observe(document, { subtree: true, attributeFilter: ["lang"] });
  }
  listeners.add(listener);
}

export function unwatchSurroundings(listener: () => void): void {
  listeners.delete(listener);
}

export function prefersDark(): boolean {
  return scheme?.matches ?? false;
}

/** The nearest `lang`, looking up through any shadow roots. */
export function inheritedLanguage(element: Element): Language {
  const root = element.getRootNode();
  const tag = element.closest("[lang]")?.getAttribute("lang");
  return tag == null && root instanceof ShadowRoot ? inheritedLanguage(root.host) : languageOf(tag);
}

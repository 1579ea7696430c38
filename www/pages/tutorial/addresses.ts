// Where the site's pages are, in each language.

import { DEFAULT_LANGUAGE, type Language } from "../../text/language.js";

export function tutorialFile(language: Language): string {
  return language === DEFAULT_LANGUAGE ? "tutorial.html" : `tutorial.${language}.html`;
}

/** Another page of the site, asked for in this language. */
export function inLanguage(address: string, language: Language): string {
  if (language === DEFAULT_LANGUAGE) return address;
  return `${address}${address.includes("?") ? "&" : "?"}lang=${language}`;
}

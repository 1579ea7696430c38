// A language is a folder of texts beside this file, and its entry in the table.

import table from "./languages.json";

export type Language = keyof typeof table;

/** Each language's name for itself, and its tag for a page's `lang`. */
export const LANGUAGES: Record<Language, { name: string; tag: string }> = table;
export const DEFAULT_LANGUAGE: Language = "en";

/** Goes by the tag's first part, so `zh-TW` reads as `zh`. An unknown one reads as English. */
export function languageOf(tag: string | null | undefined): Language {
  const primary = tag?.toLowerCase().match(/^[a-z]+/)?.[0] ?? "";
  return Object.hasOwn(LANGUAGES, primary) ? (primary as Language) : DEFAULT_LANGUAGE;
}

/** Groups digits in threes. `toLocaleString` would stall its first frame to load locale data. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 move" or "2 moves". `figure` is the number as it should be written. */
export function plural(number: number, noun: string, figure = String(number)): string {
  return `${figure} ${noun}${number === 1 ? "" : "s"}`;
}

/** In at most four characters, for where there is no room: 9999, 10k, 999k. */
export function compactCount(number: number): string {
  return number < 1e4 ? `${number}` : `${Math.floor(number / 1e3)}k`;
}

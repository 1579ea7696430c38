export type Language = "en" | "zh";

/** Any Chinese tag reads as Simplified Chinese, and anything else as English. */
export function languageOf(tag: string | null | undefined): Language {
  return /^zh\b/i.test(tag ?? "") ? "zh" : "en";
}

export type Language = "en" | "zh";

/** Any Chinese tag reads as Simplified Chinese, and anything else as English. */
export function languageOf(tag: string | null | undefined): Language {
  return /^zh\b/i.test(tag ?? "") ? "zh" : "en";
}

/** Groups digits in threes. `toLocaleString` would stall its first frame to load locale data. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

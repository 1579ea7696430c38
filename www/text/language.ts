export type Language = "en" | "zh";

/** Any Chinese tag reads as Simplified Chinese, and anything else as English. */
export function languageOf(tag: string | null | undefined): Language {
  return /^zh\b/i.test(tag ?? "") ? "zh" : "en";
}

/** Groups digits in threes. `toLocaleString` would stall its first frame to load locale data. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 move" or "2 moves". `figure` is the number as it should be written. */
export function plural(number: number, noun: string, figure = String(number)): string {
  return `${figure} ${noun}${number === 1 ? "" : "s"}`;
}

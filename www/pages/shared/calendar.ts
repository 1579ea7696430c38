// Dates as YYYY-MM-DD. Only the first two functions read the local clock; the rest counts in UTC, where
// every day has 24 hours.

/** The earliest day that the page offers. An address may still name any. */
export const FIRST_DAY = "2026-01-01";

export function today(): string {
  const now = new Date();
  return format(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** It is rounded up, so that it is never 0. */
export function minutesToMidnight(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

export function addDays(date: string, days: number): string {
  return format(Date.parse(date) + days * 86_400_000);
}

export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

/** Making one is slow, and the week is drawn at every move. */
const formatters = new Map<string, Intl.DateTimeFormat>();

export function dateInWords(
  date: string,
  language: string,
  options: Intl.DateTimeFormatOptions,
): string {
  const key = JSON.stringify([language, options]);
  const formatter =
    formatters.get(key) ?? new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  formatters.set(key, formatter);
  return formatter.format(new Date(date));
}

function format(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

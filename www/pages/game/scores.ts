// Scores and streaks. Neither is stored: both are derived from the results.

import type { Score, Win } from "../../engine/site-rules.js";
import { addDays } from "../shared/calendar.js";
import { siteRules } from "../shared/site-rules.js";

export type { Score, Win };

export function scoreOf(win: Win | undefined): Score | undefined {
  return win && siteRules().scoreWin(win);
}

/** Each of one lock's wins that was better than all before it. The last is the best. */
export function improvingWins<W extends Win>(wins: W[]): W[] {
  const improving: W[] = [];
  for (const win of wins) {
    const best = improving.at(-1);
    if (!best || siteRules().isBetterWin(win, best)) improving.push(win);
  }
  return improving;
}

/**
 * `days` are the dates that count. A streak lasts until today is over, and while yesterday's lock
 * can still be won in time.
 */
export function streaks(
  days: Iterable<string>,
  today: string,
  isYesterdayOpen: boolean,
): { current: number; longest: number } {
  const runs = new Map<string, number>();
  let longest = 0;
  for (const day of [...days].sort()) {
    const run = 1 + (runs.get(addDays(day, -1)) ?? 0);
    runs.set(day, run);
    longest = Math.max(longest, run);
  }
  // A traveller going west may be a day ahead. A win beyond a gap that can still be filled begins
  // a run of its own, which must not hide the longer one.
  const ends = isYesterdayOpen ? [1, 0, -1, -2] : [1, 0, -1];
  const current = Math.max(...ends.map((offset) => runs.get(addDays(today, offset)) ?? 0));
  return { current, longest };
}

// Stars, streaks and the chart. None is stored: all are derived from the results.

import { addDays } from "./calendar.js";
import type { Result } from "./records.js";

type Score = Pick<Result, "moves" | "optimal" | "helped">;

export function overOptimal({ moves, optimal }: Score): number {
  return moves.length - optimal;
}

export function starsFor(score: Score | undefined): number {
  if (!score) return 0;
  if (score.helped || overOptimal(score) > 2) return 1;
  return overOptimal(score) === 0 ? 3 : 2;
}

export function starsInSymbols(stars: number): string {
  return "★".repeat(stars) + "☆".repeat(3 - stars);
}

export function streaks(dailies: Result[], today: string): { current: number; longest: number } {
  const days = dailies
    .filter(({ onTime }) => onTime)
    .map(({ place }) => place.slice("daily=".length));
  const runs = new Map<string, number>();
  for (const day of days.sort()) runs.set(day, 1 + (runs.get(addDays(day, -1)) ?? 0));
  // A streak lives until today is over, and a traveller going west may be a day ahead.
  const current = [1, 0, -1].map((offset) => runs.get(addDays(today, offset))).find(Boolean) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

/** The wins that were 0, 1, 2, and 3 or more over the optimum, and then the helped ones. */
export function tally(dailies: Result[]): number[] {
  const rows = dailies.map((result) => (result.helped ? 4 : Math.min(3, overOptimal(result))));
  return [0, 1, 2, 3, 4].map((row) => rows.filter((each) => each === row).length);
}

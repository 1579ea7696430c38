// Stars, streaks and charts. None is stored: all are derived from the results.

import type { Rank } from "../../engine/site-rules.js";
import { addDays } from "../shared/calendar.js";
import { siteRules } from "../shared/site-rules.js";
import type { Result } from "./storage/records.js";

export type Score = Pick<Result, "moves" | "optimal" | "helped" | "nudged" | "made">;

/** From the best to the least. */
export const RANKS: Rank[] = ["firstTry", "optimal", "oneOver", "twoOver", "further", "helped"];

export function overOptimal({ moves, optimal }: Score): number {
  return moves.length - optimal;
}

/** Version 1 did not count undone moves, so its wins are taken to have none. */
export function movesMade({ made, moves }: Score): number {
  return made ?? moves.length;
}

function worthOf(score: Score): { rank: Rank; stars: number } {
  const { moves, nudged = false } = score;
  return siteRules().scoreWin({ ...score, moves: moves.length, made: movesMade(score), nudged });
}

export function rankOf(score: Score): Rank {
  return worthOf(score).rank;
}

export function starsFor(score: Score | undefined): number {
  return score ? worthOf(score).stars : 0;
}

/** Sorts the better win first: more stars, no help, a shorter route, then fewer moves made in all. */
export function compareScores(a: Score, b: Score): number {
  return (
    starsFor(b) - starsFor(a) ||
    Number(a.helped) - Number(b.helped) ||
    a.moves.length - b.moves.length ||
    movesMade(a) - movesMade(b)
  );
}

export function compareWins(a: Result, b: Result): number {
  return compareScores(a, b) || a.at - b.at;
}

export function tally(scores: Score[]): Record<Rank, number> {
  const counts = Object.fromEntries(RANKS.map((rank) => [rank, 0])) as Record<Rank, number>;
  for (const score of scores) counts[rankOf(score)] += 1;
  return counts;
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

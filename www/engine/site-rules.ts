// The rules that the site's own pages need beyond the public functions. They ride on
// `window.OpenTheLock` under a symbol, so that a page shares its engine and no embedder meets them.

import * as wasm from "#wasm/open_the_lock.js";
import { readPinsAndGears } from "./lists.js";
import { callEngine } from "./load.js";
import { plainData } from "./plain-data.js";
import type { WrittenPuzzle } from "./types.js";

export type { Score } from "#wasm/open_the_lock.js";

/** A win, which need not be the lock's current one. */
export interface Win {
  moves: string[];
  optimal: number;
  helped: boolean;
}

export interface GameCopy extends wasm.Notes {
  hasMoves: boolean;
  hasHints: boolean;
  onTime: boolean;
}

function countsOf({ moves, optimal, helped }: Win): wasm.PlainData {
  return plainData({ moves: moves.length, optimal, helped });
}

export const siteRules = {
  readPinsAndGears,

  scoreWin: (win: Win) => callEngine(() => wasm.scoreWin(countsOf(win))),

  isBetterWin: (win: Win, other: Win) =>
    callEngine(() => wasm.isBetterWin(countsOf(win), countsOf(other))),

  mergeGames: (ours: GameCopy, theirs: GameCopy) =>
    callEngine(() => wasm.mergeGames(plainData(ours), plainData(theirs))),

  /** Throws if a stored game cannot be played on this lock. */
  checkHistory: (puzzle: WrittenPuzzle, history: wasm.History) =>
    callEngine(() => wasm.checkHistory(plainData(puzzle), plainData(history))),

  /** The route that `solve` gives, ready to be drawn. */
  threadedRoute: (puzzle: WrittenPuzzle) => callEngine(() => wasm.threadedRoute(plainData(puzzle))),

  /** The legal part of any route, ready to be drawn. */
  threadedAttempt: (puzzle: WrittenPuzzle, route: string) =>
    callEngine(() => wasm.threadedAttempt(plainData(puzzle), route)),
};

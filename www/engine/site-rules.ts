// The rules that the site's own pages need beyond the public functions. They ride on
// `window.OpenTheLock` under a symbol, so that a page shares its engine and no embedder meets them.

import * as wasm from "#wasm/open_the_lock.js";
import { readPinsAndGears } from "./lists.js";
import { callEngine } from "./load.js";
import { plainData } from "./plain-data.js";
import type { WrittenPuzzle } from "./types.js";

export type { Rank } from "#wasm/open_the_lock.js";

export const siteRules = {
  readPinsAndGears,

  /** `made` counts every move, undone and restarted ones included. `nudged` help gave no move. */
  scoreWin: (win: {
    moves: number;
    made: number;
    optimal: number;
    helped: boolean;
    nudged: boolean;
  }) => callEngine(() => wasm.scoreWin(win.moves, win.made, win.optimal, win.helped, win.nudged)),

  /** Whether a stored game leaves its lock open. One that cannot be played throws. */
  opensLock: (puzzle: WrittenPuzzle, history: wasm.History) =>
    callEngine(() => wasm.opensLock(plainData(puzzle), plainData(history))),

  /** The route that `solve` gives, ready to be drawn. */
  threadedRoute: (puzzle: WrittenPuzzle) => callEngine(() => wasm.threadedRoute(plainData(puzzle))),

  /** The legal part of any route, ready to be drawn. */
  threadedAttempt: (puzzle: WrittenPuzzle, route: string) =>
    callEngine(() => wasm.threadedAttempt(plainData(puzzle), route)),
};

// What a saved game holds, and how play changes it.

import type { LockHistory } from "../../../elements/lock/types.js";
import { isDated } from "../../shared/puzzle-id.js";
import type { SavedGame } from "./records.js";

export function freshGame(puzzleId: string): SavedGame {
  return {
    place: puzzleId,
    history: { actions: [], undone: 0, hintsUsed: 0 },
    made: 0,
    onTime: false,
    at: 0,
  };
}

export function hasMoves(game: SavedGame | undefined): boolean {
  return !!game?.history.actions.length;
}

/** The actions that have not been undone. */
export function doneIn({ actions, undone }: LockHistory): string[] {
  return actions.slice(0, actions.length - undone);
}

/** The moves that lead from the start to the code on the lock. */
export function attemptIn(history: LockHistory): string[] {
  const done = doneIn(history);
  return done.slice(done.lastIndexOf("restart") + 1);
}

/** For a game from before moves were counted, it is the moves that its history still shows. */
export function movesMadeIn({ made, history }: SavedGame): number {
  return made ?? history.actions.filter((action) => action !== "restart").length;
}

export function withHelp(game: SavedGame, hintsUsed: number): SavedGame {
  return { ...game, history: { ...game.history, hintsUsed } };
}

/**
 * The game after one change on the lock. Try again empties the history and begins a clean game,
 * except on a daily or a vault, which keeps its counts of moves and hints.
 */
export function advanced(game: SavedGame, history: LockHistory): SavedGame {
  const done = doneIn(history);
  const isMove = done.length > doneIn(game.history).length && done.at(-1) !== "restart";
  const next = { ...game, history, made: movesMadeIn(game) + Number(isMove) };
  if (!isDated(game.place)) return hasMoves(next) ? next : { ...next, made: 0 };
  return withHelp(next, Math.max(history.hintsUsed, game.history.hintsUsed));
}

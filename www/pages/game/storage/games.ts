// What a saved game holds.

import type { Notes } from "../../../elements/lock/notes.js";
import type { LockHistory } from "../../../elements/lock/types.js";
import type { GameCopy } from "../../../engine/site-rules.js";
import { siteRules } from "../../shared/site-rules.js";
import type { SavedGame } from "./records.js";

export function freshGame(puzzleId: string): SavedGame {
  return {
    place: puzzleId,
    history: { actions: [], undone: 0, hintsUsed: 0 },
    onTime: false,
    at: 0,
  };
}

export function hasMoves(game: SavedGame | undefined): boolean {
  return !!game?.history.actions.length;
}

/** Whether the player has done anything on the lock. */
export function isPlayed(game: SavedGame): boolean {
  return hasMoves(game) || game.history.hintsUsed > 0 || !!game.threads?.length;
}

/** The history without any field of another release, which the engine would refuse. */
export function historyIn({ history: { actions, undone, hintsUsed } }: SavedGame): LockHistory {
  return { actions, undone, hintsUsed };
}

export function notesIn({ threads = [], routeSeen = false }: SavedGame): Notes {
  return { threads, lateHelp: routeSeen };
}

export function withNotes(game: SavedGame, { threads, lateHelp }: Notes): SavedGame {
  return {
    ...game,
    threads: threads.some(Boolean) ? threads : undefined,
    routeSeen: lateHelp || undefined,
  };
}

/** Rust decides what stays of the two. The fields that it does not know are kept from both. */
export function mergeGames(ours: SavedGame, theirs: SavedGame): SavedGame {
  const { keepsOurs, notes, onTime } = siteRules().mergeGames(copyOf(ours), copyOf(theirs));
  const [kept, other] = keepsOurs ? [ours, theirs] : [theirs, ours];
  const history = { ...other.history, ...kept.history };
  return withNotes({ ...other, ...kept, history, onTime }, notes);
}

function copyOf(game: SavedGame): GameCopy {
  const hasHints = game.history.hintsUsed > 0;
  return { ...notesIn(game), hasMoves: hasMoves(game), hasHints, onTime: game.onTime };
}

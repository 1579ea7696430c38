// What a saved game holds, and how play changes it.

import type { Notes } from "../../../elements/lock/notes.js";
import type { LockHistory } from "../../../elements/lock/types.js";
import { isDated } from "../../shared/puzzle-id.js";
import type { Result, SavedGame } from "./records.js";

/** How many hints were taken, and how many of those gave no move. */
export interface HelpTaken {
  hintsUsed: number;
  nudges: number;
}

export const NO_HELP: HelpTaken = { hintsUsed: 0, nudges: 0 };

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

/** Whether the player has done anything on the lock, in this try or an earlier one. */
export function isPlayed(game: SavedGame): boolean {
  return movesMadeIn(game) > 0 || game.history.hintsUsed > 0 || !!game.threads?.length;
}

/** The history without any field of another release, which the engine would refuse. */
export function historyIn({ history: { actions, undone, hintsUsed } }: SavedGame): LockHistory {
  return { actions, undone, hintsUsed };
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

export function notesIn({ threads = [], nudges = 0, routeSeen = false }: SavedGame): Notes {
  return { threads, nudges, routeSeen };
}

export function helpIn(game: SavedGame | undefined): HelpTaken {
  return game ? { hintsUsed: game.history.hintsUsed, nudges: game.nudges ?? 0 } : NO_HELP;
}

export function helpBehind({ helped, nudged }: Result): HelpTaken {
  return { hintsUsed: Number(helped), nudges: Number(helped && !!nudged) };
}

/** The game with the most help of any of these, in place of its own. */
export function withHelp(game: SavedGame, ...all: HelpTaken[]): SavedGame {
  const hintsUsed = Math.max(0, ...all.map((help) => help.hintsUsed));
  const answers = Math.max(0, ...all.map((help) => help.hintsUsed - help.nudges));
  return {
    ...game,
    history: { ...game.history, hintsUsed },
    nudges: hintsUsed - answers || undefined,
  };
}

/** The game as a new try. What was learnt in the old one stays. */
export function retried(game: SavedGame): SavedGame {
  const hintsUsed = game.history.hintsUsed + Number(!!game.routeSeen);
  const history = { ...game.history, actions: [], undone: 0, hintsUsed };
  return { ...game, history, made: movesMadeIn(game), routeSeen: undefined };
}

/** Help on a daily or a vault stays for good. Elsewhere, a try begun on a later day is free of it. */
export function withoutOldHelp(game: SavedGame, today: string): SavedGame {
  if (isDated(game.place) || !game.helpedOn || game.helpedOn >= today) return game;
  const { actions, undone } = game.history;
  const isNewTry = actions.length === 0 || (actions.at(-1) === "restart" && undone === 0);
  const kept = { ...game, routeSeen: undefined };
  return isNewTry ? { ...withHelp(kept, NO_HELP), helpedOn: undefined } : kept;
}

/** The game after one change on the lock. */
export function advanced(
  game: SavedGame,
  history: LockHistory,
  { threads, nudges, routeSeen }: Notes,
  today: string,
): SavedGame {
  const done = doneIn(history);
  const isMove = done.length > doneIn(game.history).length && done.at(-1) !== "restart";
  const next = {
    ...game,
    history: { ...game.history, ...history },
    made: movesMadeIn(game) + Number(isMove),
    threads: threads.some(Boolean) ? threads : undefined,
    nudges: nudges || undefined,
    routeSeen: routeSeen || undefined,
  };
  // Leaving a win turns a route that was seen into a hint, which is no new help.
  const isNewHelp = routeSeen || history.hintsUsed > retried(game).history.hintsUsed;
  const kept = isNewHelp ? next : withoutOldHelp(next, today);
  return isNewHelp || kept.history.hintsUsed > 0 ? { ...kept, helpedOn: today } : kept;
}

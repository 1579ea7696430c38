// Merges an imported game with the stored game of the same puzzle. No progress is lost.

import { isLockError } from "../../../engine/errors.js";
import { isDated, puzzleAt } from "../../shared/puzzle-id.js";
import { siteRules } from "../../shared/site-rules.js";
import {
  attemptIn,
  doneIn,
  hasMoves,
  helpBehind,
  helpIn,
  movesMadeIn,
  NO_HELP,
  retried,
  withHelp,
} from "./games.js";
import type { Result, SavedGame } from "./records.js";

/** `best` is the puzzle's best win, those in the file included. */
export function mergeGames(
  ours: SavedGame | undefined,
  theirs: SavedGame | undefined,
  best: Result | undefined,
): SavedGame | undefined {
  const kept = [ours, theirs].find(hasMoves) ?? ours ?? theirs;
  if (!kept) return undefined;
  const both = [ours ?? kept, theirs ?? kept];
  const game = {
    ...kept,
    deal: ours?.deal ?? theirs?.deal,
    onTime: both.some(({ onTime }) => onTime),
    helpedOn: [kept.helpedOn, ours?.helpedOn].filter(Boolean).sort().at(-1),
  };
  const helpHere = [helpIn(kept), helpIn(ours)];
  if (!isDated(game.place)) return withHelp(game, ...helpHere);

  const made = Math.max(...both.map(movesMadeIn));
  if (made > movesMadeIn(game)) game.made = made;
  if (best && isWon(game, best)) {
    return withBestWin({ ...game, routeSeen: both.some((it) => it.routeSeen) || undefined }, best);
  }
  // Hints from either side count, unless the day already has a win without hints.
  const allHelp = both.map((each) => helpIn(retried(each)));
  return withHelp(game, ...(best && !best.helped ? helpHere : allHelp));
}

function isAttempt(game: SavedGame, { moves }: Result): boolean {
  return attemptIn(game.history).join() === moves.join();
}

function isWon(game: SavedGame, best: Result): boolean {
  if (isAttempt(game, best)) return true;
  const puzzle = puzzleAt(game.place);
  try {
    return !!puzzle && siteRules().opensLock(puzzle, game.history);
  } catch (error) {
    // The game may be the stored one, which nothing has checked.
    if (!isLockError(error)) throw error;
    return false;
  }
}

/** Appends the best win, so the lock agrees with the tile and the share text. Undo reverts it. */
function withBestWin(game: SavedGame, best: Result): SavedGame {
  const help = best.helped ? [helpIn(game), helpBehind(best)] : [NO_HELP];
  if (isAttempt(game, best)) return withHelp(game, ...help);
  const actions = [...doneIn(game.history), "restart", ...best.moves];
  const history = { ...game.history, actions, undone: 0 };
  return withHelp({ ...game, made: movesMadeIn(game), history }, ...help);
}

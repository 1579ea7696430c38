// Merges an imported game with the stored game of the same puzzle. No progress is lost.

import { unlessDataError } from "../../shared/helpers.js";
import { isDated, puzzleAt } from "../../shared/puzzle-id.js";
import { siteRules } from "../../shared/site-rules.js";
import {
  attemptIn,
  doneIn,
  hasMoves,
  helpBehind,
  helpIn,
  historyIn,
  movesMadeIn,
  NO_HELP,
  retried,
  withHelp,
} from "./games.js";
import { type Result, SavedGame } from "./records.js";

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
    ...unknownFieldsIn(theirs),
    ...unknownFieldsIn(ours),
    ...kept,
    history: { ...theirs?.history, ...ours?.history, ...kept.history },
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

/** The fields that another release wrote. */
function unknownFieldsIn(game: SavedGame | undefined): Record<string, unknown> {
  const fields = Object.entries(game ?? {});
  return Object.fromEntries(fields.filter(([name]) => !Object.hasOwn(SavedGame.entries, name)));
}

function isAttempt(game: SavedGame, { moves }: Result): boolean {
  return attemptIn(game.history).join() === moves.join();
}

function isWon(game: SavedGame, best: Result): boolean {
  if (isAttempt(game, best)) return true;
  // The game may be the stored one, which nothing has checked.
  return !!unlessDataError(() => {
    const puzzle = puzzleAt(game.place);
    return puzzle && siteRules().opensLock(puzzle, historyIn(game));
  });
}

/** Appends the best win, so the lock agrees with the tile and the share text. Undo reverts it. */
function withBestWin(game: SavedGame, best: Result): SavedGame {
  const help = best.helped ? [helpIn(game), helpBehind(best)] : [NO_HELP];
  if (isAttempt(game, best)) return withHelp(game, ...help);
  const actions = [...doneIn(game.history), "restart", ...best.moves];
  const history = { ...game.history, actions, undone: 0 };
  return withHelp({ ...game, made: movesMadeIn(game), history }, ...help);
}

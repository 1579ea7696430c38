// An exported file, checked and then added to the progress. It works a puzzle at a time, and yields
// between puzzles, so a long file neither freezes the page nor fills its memory.

import { isLockError } from "../../../engine/errors.js";
import type { LockError } from "../../../engine/types.js";
import { puzzleAt } from "../../shared/puzzle-id.js";
import { siteRules } from "../../shared/site-rules.js";
import { hasMoves } from "./games.js";
import { mergeGames } from "./merge.js";
import type { Progress } from "./progress.js";
import {
  fieldsOf,
  isGameWithValidId,
  isResult,
  isText,
  type Result,
  type SavedGame,
  VERSION,
} from "./records.js";

/** Twice what a browser's storage holds, even when saved as UTF-16. */
export const LARGEST_FILE_MB = 20;
const BUSY_MS = 12;
const LONGEST_NAME = 60;

type Puzzle = NonNullable<ReturnType<typeof puzzleAt>>;

export type Refusal =
  "tooLarge" | "notBackup" | "newerBackup" | "damagedBackup" | "out-of-memory" | "engine-fault";
/** `leftOut` holds the puzzle ID of each record that is damaged or cannot be played. */
export type Outcome = Refusal | { results: number; games: number; leftOut: string[] };

interface Records {
  results: Result[];
  games: SavedGame[];
}

/** `read` gives the file's text. It is not called for a file past the limit. */
export async function importFile(
  progress: Progress,
  size: number,
  read: () => Promise<string>,
): Promise<Outcome> {
  if (size > LARGEST_FILE_MB * 1e6) return "tooLarge";
  const file = parse(await read().catch(() => ""));
  if (typeof file === "string") return file;
  const yieldIfBusy = pacer();
  const added = { results: 0, games: 0, leftOut: [] as string[] };
  const byPuzzle = new Map<string, Records>();
  const recordsOf = ({ place: puzzleId }: Result | SavedGame) => {
    const records = byPuzzle.get(puzzleId) ?? { results: [], games: [] };
    byPuzzle.set(puzzleId, records);
    return records;
  };
  try {
    for (const result of file.results) {
      if (isResult(result) && isTrueWin(result)) recordsOf(result).results.push(result);
      else added.leftOut.push(nameOfRecord(result));
      await yieldIfBusy();
    }
    for (const game of file.games) {
      if (isGameWithValidId(game) && isPlayable(game)) recordsOf(game).games.push(game);
      else added.leftOut.push(nameOfRecord(game));
      await yieldIfBusy();
    }
  } catch (error) {
    if (!isEngineFailure(error)) throw error;
    return error.code;
  }
  for (const [puzzleId, { results, games }] of byPuzzle) {
    for (const result of results) {
      added.results += Number(progress.results.add(result));
      await yieldIfBusy();
    }
    const ours = progress.game(puzzleId);
    const best = progress.results.best(puzzleId);
    const merged = mergeGames(ours, games.find(hasMoves) ?? games[0], best);
    if (merged && JSON.stringify(merged) !== JSON.stringify(ours)) progress.addGame(merged);
    // Begun on its day in one browser and won later in another, it counts. `at` is in the key.
    if (best && merged?.onTime) progress.results.keep({ ...best, onTime: true, at: best.at + 1 });
    added.games += Number(hasMoves(merged) && !hasMoves(ours));
    await yieldIfBusy();
  }
  return added;
}

function parse(text: string): Record<keyof Records, unknown[]> | Refusal {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return /"format":\s*"open-the-lock"/.test(text) ? "damagedBackup" : "notBackup";
  }
  const { format, version, results, games } = fieldsOf(value);
  if (format !== "open-the-lock") return "notBackup";
  if (Number(version) > VERSION) return "newerBackup";
  if (version !== 1 && version !== 2) return "damagedBackup";
  return Array.isArray(results) && Array.isArray(games) ? { results, games } : "damagedBackup";
}

function nameOfRecord(record: unknown): string {
  const { place: puzzleId } = fieldsOf(record);
  return (isText(puzzleId) && puzzleId.slice(0, LONGEST_NAME)) || "?";
}

/** Such an error says nothing about the file. */
function isEngineFailure(
  error: unknown,
): error is LockError & { code: "out-of-memory" | "engine-fault" } {
  return isLockError(error) && (error.code === "out-of-memory" || error.code === "engine-fault");
}

/** Whether a record passes `check` on its own lock. A lock or a move that is refused fails it. */
function passes(puzzleId: string, check: (puzzle: Puzzle) => boolean): boolean {
  try {
    const puzzle = puzzleAt(puzzleId);
    // A level that this page does not have yet cannot be judged, and is kept as it is.
    return !puzzle || check(puzzle);
  } catch (error) {
    if (!isLockError(error) || isEngineFailure(error)) throw error;
    return false;
  }
}

/** Whether it opens the lock with its last move, and states the true optimum. */
function isTrueWin(win: Result): boolean {
  return passes(win.place, ({ start, target, ...rules }) => {
    const { opens, moves, optimal } = OpenTheLock.checkRoute(start, target, win.moves, rules);
    return opens && moves.length === win.moves.length && optimal === win.optimal;
  });
}

function isPlayable(game: SavedGame): boolean {
  return passes(game.place, (puzzle) => {
    // Only its refusal matters here.
    siteRules().opensLock(puzzle, game.history);
    return true;
  });
}

/** A function to await between pieces of work. It lets other tasks run a few times a frame. */
function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < BUSY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  };
}

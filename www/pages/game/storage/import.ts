// An exported file, checked whole and then added to the progress. It works a puzzle at a time, and
// yields between puzzles, so a long file neither freezes the page nor fills its memory.

import { isLockError } from "../../../engine/errors.js";
import { puzzleAt } from "../../shared/puzzle-id.js";
import { siteRules } from "../../shared/site-rules.js";
import { hasMoves } from "./games.js";
import { mergeGames } from "./merge.js";
import type { Progress } from "./progress.js";
import {
  fieldsOf,
  isGameWithValidId,
  isResult,
  type Result,
  type SavedGame,
  VERSION,
} from "./records.js";

/** Twice what a browser's storage holds, even when saved as UTF-16. */
export const LARGEST_FILE_MB = 20;
const BUSY_MS = 12;

export type Refusal = "tooLarge" | "notBackup" | "newerBackup" | "damagedBackup";
export type Outcome = Refusal | { results: number; games: number };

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
  const byPuzzle = parse(await read().catch(() => ""));
  if (typeof byPuzzle === "string") return byPuzzle;
  const yieldIfBusy = pacer();
  for (const [puzzleId, records] of byPuzzle) {
    if (!(await isValid(puzzleId, records, yieldIfBusy))) return "damagedBackup";
  }
  const added = { results: 0, games: 0 };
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

function parse(text: string): Map<string, Records> | Refusal {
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
  if (!Array.isArray(results) || !results.every(isResult)) return "damagedBackup";
  if (!Array.isArray(games) || !games.every(isGameWithValidId)) return "damagedBackup";
  const byPuzzle = new Map<string, Records>();
  for (const { place: puzzleId } of [...results, ...games])
    byPuzzle.set(puzzleId, { results: [], games: [] });
  for (const result of results) byPuzzle.get(result.place)?.results.push(result);
  for (const game of games) byPuzzle.get(game.place)?.games.push(game);
  return byPuzzle;
}

/** Whether every move is possible on the puzzle's lock, and every win opens it. */
async function isValid(
  puzzleId: string,
  records: Records,
  yieldIfBusy: () => Promise<void>,
): Promise<boolean> {
  try {
    const puzzle = puzzleAt(puzzleId);
    // A level that this page does not have yet cannot be judged, and is kept as it is.
    if (!puzzle) return true;
    const { start, target, ...rules } = puzzle;
    for (const { moves, optimal } of records.results) {
      const check = OpenTheLock.checkRoute(start, target, moves, rules);
      if (!check.opens || check.moves.length < moves.length || check.optimal !== optimal)
        return false;
      await yieldIfBusy();
    }
    for (const { history } of records.games) {
      // Only its refusal matters here.
      siteRules().opensLock(puzzle, history);
      await yieldIfBusy();
    }
    return true;
  } catch (error) {
    if (!isLockError(error)) throw error;
    return false;
  }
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

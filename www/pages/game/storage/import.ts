// An exported file, checked and then added to the progress. It works a puzzle at a time, and yields
// between puzzles, so a long file neither freezes the page nor fills its memory.

import * as v from "valibot";
import { unlessDataError } from "../../shared/helpers.js";
import { puzzleAt } from "../../shared/puzzle-id.js";
import { siteRules } from "../../shared/site-rules.js";
import { hasMoves, historyIn, isPlayed, mergeGames } from "./games.js";
import type { Progress } from "./progress.js";
import { Backup, FORMAT, Result, SavedGame, VERSION } from "./records.js";

/** Twice what a browser's storage holds, even when saved as UTF-16. */
export const LARGEST_FILE_MB = 20;
const BUSY_MS = 12;
const LONGEST_NAME = 60;

type Puzzle = NonNullable<ReturnType<typeof puzzleAt>>;

export type Refusal =
  "tooLarge" | "unreadable" | "unmarkedUtf16" | "notBackup" | "newerBackup" | "damagedBackup";

export interface Imported {
  results: number;
  games: number;
  drafts: number;
  /** The puzzle ID of each record that is damaged or cannot be played. */
  leftOut: string[];
  /** The name of each draft that was not taken, because this browser has a different one. */
  draftsLeftOut: string[];
}

interface Records {
  results: Result[];
  games: SavedGame[];
}

/**
 * `read` gives the file's text. It is not called for a file past the limit. If the engine fails,
 * its error is thrown, and importing the file again adds the rest.
 */
export async function importFile(
  progress: Progress,
  size: number,
  read: () => Promise<string>,
): Promise<Imported | Refusal> {
  if (size > LARGEST_FILE_MB * 1e6) return "tooLarge";
  const file = await read().then(parse, () => "unreadable" as const);
  if (typeof file === "string") return file;
  const yieldIfBusy = pacer();
  const added: Imported = { results: 0, games: 0, drafts: 0, leftOut: [], draftsLeftOut: [] };
  const byPuzzle = new Map<string, Records>();
  const recordsOf = ({ place: puzzleId }: Result | SavedGame) => {
    const records = byPuzzle.get(puzzleId) ?? { results: [], games: [] };
    byPuzzle.set(puzzleId, records);
    return records;
  };
  for (const result of file.results) {
    if (v.is(Result, result) && isTrueWin(result)) recordsOf(result).results.push(result);
    else added.leftOut.push(nameOfRecord(result));
    await yieldIfBusy();
  }
  for (const game of file.games) {
    if (v.is(SavedGame, game) && isPlayable(game)) recordsOf(game).games.push(game);
    else added.leftOut.push(nameOfRecord(game));
    await yieldIfBusy();
  }
  for (const [key, text] of Object.entries(file.lesson ?? {})) {
    const ours = progress.addToLesson(key, text);
    const draft = key.split("/draft/")[1]?.slice(0, LONGEST_NAME);
    if (draft && ours === null) added.drafts += 1;
    else if (draft && ours !== text) added.draftsLeftOut.push(draft);
    await yieldIfBusy();
  }
  for (const [puzzleId, { results, games }] of byPuzzle) {
    for (const result of results) {
      added.results += Number(progress.results.add(result));
      await yieldIfBusy();
    }
    const ours = progress.game(puzzleId);
    const best = progress.results.best(puzzleId);
    const copies = ours ? [ours, ...games] : games;
    const merged = copies.length > 0 ? copies.reduce(mergeGames) : undefined;
    if (merged && JSON.stringify(merged) !== JSON.stringify(ours)) progress.addGame(merged);
    // A lock begun on its day in one browser and won later in another counts for the streak.
    // The new result needs a key of its own, so its time differs.
    if (best && merged?.onTime) progress.results.keep({ ...best, onTime: true, at: best.at + 1 });
    added.games += Number(!!merged && isNewPlay(merged, ours));
    await yieldIfBusy();
  }
  return added;
}

/** Whether the file brought moves, or began a game that was untouched here. */
function isNewPlay(merged: SavedGame, ours: SavedGame | undefined): boolean {
  return hasMoves(merged) ? !hasMoves(ours) : isPlayed(merged) && !(ours && isPlayed(ours));
}

function parse(text: string): Backup | Refusal {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    const heading = /"format":\s*"open-the-lock"/;
    if (heading.test(text)) return "damagedBackup";
    return heading.test(text.replaceAll("\0", "")) ? "unmarkedUtf16" : "notBackup";
  }
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), file)) return "notBackup";
  if (Number(file.version) > VERSION) return "newerBackup";
  return v.is(Backup, file) ? file : "damagedBackup";
}

function nameOfRecord(record: unknown): string {
  const hasName = v.is(v.object({ place: v.string() }), record);
  return (hasName && record.place.slice(0, LONGEST_NAME)) || "?";
}

/** Whether a record passes `check` on its own lock. A lock or a move that is refused fails it. */
function passes(puzzleId: string, check: (puzzle: Puzzle) => boolean): boolean {
  return !!unlessDataError(() => {
    const puzzle = puzzleAt(puzzleId);
    // A level that this page does not have yet cannot be judged, and is kept as it is.
    return !puzzle || check(puzzle);
  });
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
    siteRules().checkHistory(puzzle, historyIn(game));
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

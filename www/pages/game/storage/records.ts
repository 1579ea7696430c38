// The stored format. docs/storage.md describes it, and tests/fixtures holds a sample of each version.
// Every object is loose, so that the fields of another release are kept.

import * as v from "valibot";
import { attributesIn, puzzleIdOf } from "../../shared/address.js";
import { isDate } from "../../shared/calendar.js";
import { categoryOf, nameOf } from "../../shared/puzzle-id.js";

export const FORMAT = "open-the-lock";
export const VERSION = 2;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));

const SHARED_FIELDS = {
  /** The puzzle ID. The stored format fixes the name of this field. */
  place: v.pipe(v.string(), v.check(isPuzzleId)),
  /** The kind and grade of a dealt puzzle, such as `pins-hard`. */
  deal: v.optional(matching(/^[a-z]+-[a-z]+$/)),
  /** Whether it is a daily or a vault that was begun on its own date. */
  onTime: v.boolean(),
  /** Milliseconds since 1970. */
  at: Count,
};

/** A win of a level, a daily, a vault or a dealt puzzle. */
export const Result = v.pipe(
  v.looseObject({
    ...SHARED_FIELDS,
    moves: v.array(matching(/^[UDS][1-6]$/)),
    optimal: Count,
    helped: v.boolean(),
    /** Only older releases wrote these two. They are part of such a result's key. */
    made: v.optional(Count),
    nudged: v.optional(v.boolean()),
  }),
  v.check(({ moves, optimal }) => optimal <= moves.length),
);
export type Result = v.InferOutput<typeof Result>;

export const SavedGame = v.looseObject({
  ...SHARED_FIELDS,
  history: v.pipe(
    v.looseObject({
      actions: v.array(matching(/^([UDS][1-6]|restart)$/)),
      undone: Count,
      hintsUsed: Count,
    }),
    v.check(({ actions, undone }) => undone <= actions.length),
  ),
  /** These two are the lock's notes. Each is left out while it is empty. */
  threads: v.optional(v.array(Count)),
  routeSeen: v.optional(v.boolean()),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

/** An exported file. Its records are checked one by one, so that a bad one costs only itself. */
export const Backup = v.looseObject({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  results: v.array(v.unknown()),
  games: v.array(v.unknown()),
  lesson: v.optional(v.record(v.string(), v.string())),
});
export type Backup = v.InferOutput<typeof Backup>;

function isPuzzleId(puzzleId: string): boolean {
  const category = categoryOf(puzzleId);
  if (category === "level") return /^[\w-]+$/.test(nameOf(puzzleId));
  if (category !== "free") return isDate(nameOf(puzzleId));
  return puzzleId !== "" && puzzleId === puzzleIdOf(attributesIn(new URLSearchParams(puzzleId)));
}

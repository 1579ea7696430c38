// From a puzzle ID, such as `level=wrap` or `start=1234&target=2144`, to its lock.

import { puzzleInput, readAttributes } from "../../elements/shared/attributes.js";
import type { CheckedPuzzle, Rules } from "../../engine/types.js";
import { ADDRESS_ATTRIBUTES, type Attributes, attributesIn } from "./address.js";
import { today } from "./calendar.js";
import { levelAt } from "./campaign.js";
import { pinsAndGearsAttributes } from "./pins-and-gears.js";

/** The two locks of each day. */
export const DATED = ["daily", "vault"] as const;
export type DatedCategory = (typeof DATED)[number];
export type Category = DatedCategory | "level" | "free";

export function categoryOf(puzzleId: string): Category {
  return (
    (["level", ...DATED] as const).find((category) => puzzleId.startsWith(`${category}=`)) ?? "free"
  );
}

export function isDated(puzzleId: string): boolean {
  return DATED.some((category) => category === categoryOf(puzzleId));
}

export function isToday(puzzleId: string): boolean {
  return isDated(puzzleId) && nameOf(puzzleId) === today();
}

/** A level's id, or a day's date. */
export function nameOf(puzzleId: string): string {
  return puzzleId.slice(puzzleId.indexOf("=") + 1);
}

/** `undefined` for a level that this page does not have. A bad date throws a `LockError`. */
export function attributesAt(puzzleId: string): Attributes | undefined {
  const category = categoryOf(puzzleId);
  if (category === "level") return levelAt(puzzleId)?.lock;
  if (category === "free") return attributesIn(new URLSearchParams(puzzleId));
  return attributesOf(OpenTheLock[category](decodeURIComponent(nameOf(puzzleId))));
}

/** A lock as attributes. Default values are left out. */
export function attributesOf(lock: { start: string; target: string; rules?: Rules }): Attributes {
  const { digits, swaps, deadEnds, pins = [], gears = [] } = lock.rules ?? {};
  return {
    start: lock.start,
    target: lock.target,
    digits: digits === "1-9" ? undefined : digits,
    swaps: swaps === false ? "off" : undefined,
    "dead-ends": deadEnds?.join() || undefined,
    ...pinsAndGearsAttributes({ pins, gears }),
  };
}

/** The lock that the element would show for these attributes. It throws a `LockError`. */
export function readLock(attributes: Attributes): CheckedPuzzle {
  // The element refuses a bad `hints` too, though it is no part of the puzzle.
  readAttributes(ADDRESS_ATTRIBUTES, attributes);
  return OpenTheLock.readPuzzle(puzzleInput(attributes));
}

/** `undefined` for a level that this page does not have. A bad lock throws a `LockError`. */
export function puzzleAt(
  puzzleId: string,
): (Omit<CheckedPuzzle, "rules"> & CheckedPuzzle["rules"]) | undefined {
  const attributes = attributesAt(puzzleId);
  if (!attributes) return undefined;
  const { start, target, rules } = readLock(attributes);
  return { start, target, ...rules };
}

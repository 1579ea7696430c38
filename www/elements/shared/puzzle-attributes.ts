import { readPuzzle } from "#wasm/open_the_lock.js";
import { readPinsAndGears, splitList } from "../../engine/lists.js";
import { callEngine } from "../../engine/load.js";
import { plainData } from "../../engine/plain-data.js";
import type { CheckedPuzzle } from "../../engine/types.js";
import { type AttributeList, PUZZLE_ATTRIBUTES, type PuzzleInput } from "./attributes.js";

/** The puzzle's attributes as an element reflects them: Rust splits each list for its property. */
export const REFLECTED_PUZZLE: AttributeList = {
  ...PUZZLE_ATTRIBUTES,
  "dead-ends": { ...PUZZLE_ATTRIBUTES["dead-ends"], get: (list = "") => splitList(list) },
  pins: { ...PUZZLE_ATTRIBUTES.pins, get: (pins) => readPinsAndGears({ pins }).pins },
  gears: { ...PUZZLE_ATTRIBUTES.gears, get: (gears) => readPinsAndGears({ gears }).gears },
};

const areEqual = (one: object, other: object) => JSON.stringify(one) === JSON.stringify(other);

/** An element's attributes at one moment. `variant` sums up those beyond the puzzle itself. */
export class PuzzleAttributes {
  #puzzle: CheckedPuzzle | undefined;

  constructor(
    readonly input: PuzzleInput,
    readonly variant: string,
  ) {}

  /** Throws a `LockError` for a bad puzzle. It is put off, since there may be 100,000 dead ends. */
  check(): CheckedPuzzle {
    this.#puzzle ??= callEngine(() => readPuzzle(plainData(this.input)));
    return this.#puzzle;
  }

  meansTheSameAs(other: PuzzleAttributes): boolean {
    if (this.variant !== other.variant) return false;
    return areEqual(this.input, other.input) || areEqual(this.check(), other.check());
  }
}

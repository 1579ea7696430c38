import { readPuzzle } from "#wasm/open_the_lock.js";
import { callEngine } from "../../engine/load.js";
import { plainData } from "../../engine/plain-data.js";
import type { CheckedPuzzle } from "../../engine/types.js";
import type { PuzzleInput } from "./attributes.js";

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

// Counts the work of one call, and stops it at its limits.

import type { Limits } from "../grader.js";

export class Meter {
  #roundsLeft: number;
  readonly #items: number;

  constructor({ rounds, items }: Limits) {
    this.#roundsLeft = rounds;
    this.#items = items;
  }

  /** It stays so even if the reader's code catches the error. */
  get isSpent(): boolean {
    return this.#roundsLeft < 0;
  }

  count(): void {
    if (--this.#roundsLeft < 0) this.#stop();
  }

  noteLength(length: number): number {
    if (length > this.#items) this.#stop();
    return length;
  }

  #stop(): never {
    this.#roundsLeft = -1;
    throw new Error("Stopped");
  }
}

/** Tells the current meter how long each array grows. It changes every array of the worker. */
export function watchArrays(currentMeter: () => Meter): void {
  for (const name of ["push", "unshift"] as const) {
    const add = Array.prototype[name];
    Array.prototype[name] = function (...items) {
      return currentMeter().noteLength(add.apply(this, items));
    };
  }
}

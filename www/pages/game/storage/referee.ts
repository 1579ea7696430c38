// Judges records against their locks, with the engine's functions and no element.

import { isLockError } from "../../../engine/errors.js";
import { attributesAt, readLock } from "../../shared/puzzle-id.js";
import type { Result } from "./records.js";

export class Referee {
  readonly #lock;
  readonly #deadEnds;

  /** `undefined` for a level that this page does not have. A bad lock throws a `LockError`. */
  static at(puzzleId: string): Referee | undefined {
    const attributes = attributesAt(puzzleId);
    return attributes && new Referee(readLock(attributes));
  }

  private constructor(lock: ReturnType<typeof readLock>) {
    this.#lock = lock;
    this.#deadEnds = new Set(lock.rules.deadEnds);
  }

  /** The code that the actions lead to; `undefined` if the lock refuses one. */
  follow(actions: string[], from = this.#lock.start): string | undefined {
    // The engine would read the whole list of dead ends again for each move.
    const rules = { ...this.#lock.rules, deadEnds: [] };
    let code = from;
    try {
      for (const action of actions) {
        code = action === "restart" ? this.#lock.start : OpenTheLock.applyMove(code, action, rules);
        if (action !== "restart" && this.#deadEnds.has(code)) return undefined;
      }
    } catch (error) {
      if (!isLockError(error)) throw error;
      return undefined;
    }
    return code;
  }

  /** For each move, whether it begins a shortest route. It stops at one that the lock refuses. */
  whichAreBest(moves: string[]): boolean[] {
    const { start, target, rules } = this.#lock;
    const verdicts = [];
    let code: string | undefined = start;
    for (const move of moves) {
      if (!code) break;
      verdicts.push(OpenTheLock.bestMoves(code, target, rules).includes(move));
      code = this.follow([move], code);
    }
    return verdicts;
  }

  isTarget(code: string | undefined): boolean {
    return code === this.#lock.target;
  }

  hasOptimum({ optimal }: Result): boolean {
    const { start, target, rules } = this.#lock;
    return optimal === OpenTheLock.distance(start, target, rules);
  }
}

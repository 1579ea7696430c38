// All that the lock knows at one moment, as plain data. `Play` changes it, and a scene is built from it.

import type { Hint, Notes, Review, Snapshot } from "#wasm/open_the_lock.js";
import type { LockError, Solution } from "../../engine/types.js";
import type { LockHistory } from "./types.js";

/** The answer to the last gesture. It lasts until the lock next changes. */
export type Remark =
  | Hint
  | { kind: "dead-end"; code: string }
  | { kind: "pinned"; dial: number }
  | { kind: "error"; error: LockError }
  | { kind: "copied" | "uncopied" };

/** A worked example, which the reader can only step through. */
export interface Example {
  moves: string[];
  path: string[];
  isBest: boolean;
  isAttempt: boolean;
  /** Why the step after the last of `moves` is illegal. */
  fault: LockError | undefined;
}

export interface PlayState {
  now: Snapshot;
  /** From these two, the game in Rust is made again after it was freed, or lost in a fault. */
  history: LockHistory;
  notes: Notes;
  readonly example?: Example;
  remark?: Remark;
  /** The place of the digit from which the player is drawing a thread. */
  picked?: number;
  /** The route that "Show solution" lists. */
  solution?: Solution | null;
  isReviewOpen: boolean;
  review?: Review;
}

/** Whether the player opened the lock. One that starts open, or a worked example, is not won. */
export function hasWon({ now, example }: PlayState): boolean {
  return now.solved && now.moves.length > 0 && !example;
}

// The public types of <open-the-lock>.

import type { Solution } from "../../engine/types.js";
import type { PuzzleProperties } from "../shared/types.js";

export interface LockState {
  code: string;
  target: string;
  /** The moves that lead from the start to `code`. */
  moves: string[];
  /** The fewest moves from the start; `null` if the target is unreachable. */
  optimal: number | null;
  solved: boolean;
  hintsUsed: number;
}

/** A game in progress, as plain data that can be stored. */
export interface LockHistory {
  /** Each move, or `restart`, in order. */
  actions: string[];
  /** How many of the last actions have been undone. */
  undone: number;
  hintsUsed: number;
}

export interface PlayEventMap {
  "lock-move": CustomEvent<LockState>;
  "lock-hint": CustomEvent<LockState>;
  "lock-solved": CustomEvent<LockState>;
}

export interface LockProperties extends PuzzleProperties {
  get hints(): boolean;
  set hints(value: boolean | "on" | "off" | null | undefined);
  /** Whether the optimal count is shown; the count itself is in `state`. */
  get optimal(): boolean;
  set optimal(value: boolean | "on" | "off" | null | undefined);
  get compact(): boolean;
  set compact(value: boolean | "" | null | undefined);
  /** A worked example: moves such as `"S1 U3"`, codes, or `best`. */
  get route(): string | null;
  set route(value: string | readonly string[] | null | undefined);
  /** A worked example that may be wrong. It opens where it ends, or where its next step fails. */
  get attempt(): string | null;
  set attempt(value: string | readonly string[] | null | undefined);
  /** `null` until a puzzle is shown. */
  readonly state: LockState | null;
  /** Read it to store a game, and set it to resume one. It fires no event. */
  get history(): LockHistory | null;
  set history(value: LockHistory);
  /** Throws a `LockError` for a move that this lock refuses. An open lock ignores moves. */
  play(move: string): void;
  undo(): void;
  redo(): void;
  restart(): void;
  /** A shortest route from the current code; `null` if there is none. */
  hint(): Solution | null;
}

// Everything that the lock shows at one moment, as finished data. Drawing only reads it.

import type { Review, Score, Snapshot } from "#wasm/open_the_lock.js";
import type { CheckedPuzzle, LockError, Solution } from "../../engine/types.js";
import type { Text } from "../../text/en/lock.js";
import type { Language } from "../../text/language.js";
import type { LockOptions } from "./options.js";
import type { Example } from "./state.js";

/** What the element takes from outside the game. */
export interface Setting extends LockOptions {
  language: Language;
  text: Text;
  start: string;
  target: string;
  dials: number;
  rules: CheckedPuzzle["rules"];
  isExample: boolean;
  /** Whether the solution is playing by itself. */
  isPlaying: boolean;
  /** Whether the page has filled the `next` slot. */
  hasNext: boolean;
}

export type Tool = "undo" | "redo" | "restart" | "copy" | "hint" | "review";

/** A line that the player drew from a digit to a target. Places count from 1. */
export interface Thread {
  from: number;
  to: number;
  /** Down is negative. */
  turns: number;
  colour: string;
  /** Whether a hint says that it must change. */
  isWrong: boolean;
}

export interface Scene extends Setting {
  now: Snapshot;
  isWon: boolean;
  /** The result of a win, unless the optimal count is hidden. */
  score: Score | undefined;
  /** After a longer win, the count to try for. */
  tryFor: number | undefined;
  /** The tools on offer, each with whether it can be used now. */
  tools: Partial<Record<Tool, boolean>>;
  offersRewind: boolean;
  offersSolution: boolean;
  /** A headline, then any further sentences. */
  message: string[];
  /** The move whose control is lit. */
  marked: string | undefined;
  threads: Thread[];
  /** The places of the digits that a hint speaks of, and of the target that it names for the first. */
  markedDigits: number[];
  markedTarget: number | undefined;
  /** The square of the map that the lit move leads to. */
  square: string | undefined;
  /** The squares that the move's purpose names. */
  markedSquares: string[];
  /** The place of the digit from which the player is drawing a thread. */
  picked: number | undefined;
  example: Example | undefined;
  /** Why the example cannot go on from here. */
  fault: LockError | undefined;
  /** Where a worked example stands, such as "2 / 5". */
  progress: string;
  solution: { route: Solution; done: number } | undefined;
  review: Review | undefined;
}

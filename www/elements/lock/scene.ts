// Everything that the lock shows at one moment, as finished data. Drawing only reads it.

import type { Journey, Review, Snapshot } from "#wasm/open_the_lock.js";
import type { LockError, Solution } from "../../engine/types.js";
import type { Text } from "../../text/en/lock.js";
import type { Language } from "../../text/language.js";
import type { Example } from "./play.js";

/** What the element takes from outside the game. */
export interface Setting {
  language: Language;
  text: Text;
  start: string;
  dials: number;
  rules: { swaps: boolean; pins: number[]; gears: number[][]; deadEnds: string[] };
  hints: boolean;
  showsOptimal: boolean;
  isCompact: boolean;
  isExample: boolean;
  /** Whether the solution is playing by itself. */
  isPlaying: boolean;
  /** Whether the page has filled the `next` slot. */
  hasNext: boolean;
}

export type Tool = "undo" | "redo" | "restart" | "hint" | "solution" | "copy";

export interface Scene extends Setting {
  now: Snapshot;
  isWon: boolean;
  stars: number;
  /** The tools on offer, each with whether it can be used now. */
  tools: Partial<Record<Tool, boolean>>;
  /** A headline, then any further sentences. */
  message: string[];
  /** The move whose control is lit. */
  marked: string | undefined;
  thread: Journey | undefined;
  example: Example | undefined;
  /** Why the example cannot go on from here. */
  fault: LockError | undefined;
  /** Where a worked example stands, such as "2 / 5". */
  progress: string;
  solution: { route: Solution; done: number } | undefined;
  review: Review | undefined;
}

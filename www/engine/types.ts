// The public types. Everything here is a promise to other people's code.

/** A code such as `"1234"`. A whole number is read as its digits, except under `0-9`. */
export type CodeInput = string | number;
export type Digits = "1-9" | "0-9";
export type Algorithm = "bfs" | "bidirectional" | "pairing";
export type SearchAlgorithm = "bfs" | "bidirectional";
export type Difficulty = "easy" | "medium" | "hard";
export type Kind = "pins" | "gears" | "mixed" | "maze";

export interface Rules {
  /** The digits on each dial; `1-9` by default. */
  digits?: Digits | undefined;
  /** Whether neighbouring dials may swap; `true` by default. */
  swaps?: boolean | undefined;
  /** Up to 100,000 codes that the lock may never show. */
  deadEnds?: readonly CodeInput[] | undefined;
  /** The places, counted from 1, whose dials cannot turn, such as `[1, 4]`. */
  pins?: readonly number[] | undefined;
  /** Runs of neighbouring places whose dials turn together, such as `[[1, 2], [3, 4]]`. */
  gears?: readonly (readonly number[])[] | undefined;
}

/** A puzzle in one object. Each list may be text, such as `"1 4"` or `"1-2,3-4"`. */
export interface WrittenPuzzle extends Pick<Rules, "digits" | "swaps"> {
  start: CodeInput;
  target: CodeInput;
  deadEnds?: Rules["deadEnds"] | string;
  pins?: Rules["pins"] | string;
  gears?: Rules["gears"] | string;
}

/** Puzzles that mean the same are equal in this form. Each list is in rising order. */
export interface CheckedPuzzle {
  start: string;
  target: string;
  rules: { digits: Digits; swaps: boolean; deadEnds: string[]; pins: number[]; gears: number[][] };
}

export interface SolveOptions extends Rules {
  /** By default, the fastest exact method for the rules. */
  algorithm?: Algorithm | undefined;
}

export interface TraceOptions extends Rules {
  /** `bfs` by default. */
  algorithm?: SearchAlgorithm | undefined;
}

export interface GenerateOptions {
  /** A classic lock by default. `gears` and `mixed` need 3 or more dials, and `maze` has 2. */
  kind?: Kind | undefined;
  /** `medium` by default; `easy` for two classic dials, which have no other grade. */
  difficulty?: Difficulty | undefined;
  /** 2 to 6; 4 by default, or 2 for a maze. */
  dials?: number | undefined;
  /** A whole number from 0 to 2^53 - 1; random by default. */
  seed?: number | undefined;
}

export interface Solution {
  steps: number;
  /** Such as `U2` (dial 2 up), `D2` (down) and `S2` (swap dials 2 and 3). */
  moves: string[];
  /** `steps + 1` codes, from start to target. */
  path: string[];
  algorithm: Algorithm;
  /** The codes that the search discovered; 0 for pairing. */
  visited: number;
}

/** How far a route goes, and whether it opens the lock. Whatever follows the opening is dropped. */
export interface RouteCheck {
  /** As far as the route is legal. */
  moves: string[];
  /** The codes that those moves pass, from the start. */
  path: string[];
  /** Whether it is legal throughout, and reaches the target. */
  opens: boolean;
  /** The fewest moves; `null` if there is no route. */
  optimal: number | null;
  /** The first illegal step, counted from 1. */
  fault: {
    step: number;
    code: "dead-end" | "pinned" | "swaps-off" | "not-one-move";
    message: string;
  } | null;
}

export interface Layer {
  side: "start" | "target";
  depth: number;
  size: number;
}

export interface Trace {
  /** In order of discovery. The last may be partial; the sizes add up to `visited`. */
  layers: Layer[];
  solution: Solution | null;
}

export interface Puzzle {
  start: string;
  target: string;
  optimal: number;
}

/** A puzzle with rules of its own, to be passed to `solve` and the like. */
export interface Dealt extends Puzzle {
  rules: CheckedPuzzle["rules"];
}

export interface JudgeCase {
  start: string;
  target: string;
  /** `null` where there is no route. */
  optimal: number | null;
}

export type LockErrorCode =
  | "ambiguous-number"
  | "bad-count"
  | "bad-date"
  | "bad-digit"
  | "bad-encoding"
  | "bad-gear"
  | "bad-length"
  | "bad-move"
  | "bad-option"
  | "bad-pin"
  | "check-unavailable"
  | "check-unfinished"
  | "dead-end"
  | "empty-code"
  | "empty-input"
  | "engine-fault"
  | "gear-clash"
  | "gear-gap"
  | "length-mismatch"
  | "missing-count"
  | "missing-target"
  | "no-such-grade"
  | "no-such-kind"
  | "not-one-move"
  | "not-ready"
  | "out-of-memory"
  | "pairing-with-dead-ends"
  | "pairing-with-pins-or-gears"
  | "pinned"
  | "swaps-off"
  | "too-few-cases"
  | "too-long"
  | "too-many-cases"
  | "too-many-dead-ends"
  | "unknown-option"
  | "wasm-blocked"
  | "wasm-unavailable"
  | "wrong-type";

export interface LockError extends Error {
  name: "LockError";
  /** The cause. Unlike the message, it never changes. */
  code: LockErrorCode;
  /** The argument or option at fault, such as `start`; it may be empty. */
  field: string;
  /** The value at fault, cut short if it is long. */
  value: string;
  /** What would be right, for use in a translated message; it may be empty. */
  expected: string;
  /** The line at fault in the judge's input. */
  line: number | null;
}

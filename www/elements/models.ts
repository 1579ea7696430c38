// The Rust objects behind the elements, and their types. src/wasm documents each field.

import { engine } from "../engine.js";
import type { Layer, LockHistory, LockState, Solution } from "../types.js";

export interface Snapshot extends LockState {
  start: string;
  above: string;
  below: string;
  lowest: number;
  swaps: boolean;
  blocked: string[];
  canUndo: boolean;
  canRedo: boolean;
}

export type Verdict = "best" | "wasted" | "backward";

export interface Review {
  verdicts: Verdict[];
  codes: string[];
  better: string | null;
}

export interface Game {
  /** The move as it is written, or `null` if the lock was already open. */
  play(move: string): string | null;
  undo(): boolean;
  redo(): boolean;
  restart(): boolean;
  hint(): Solution | null;
  route(fromStart: boolean): Solution | null;
  turns(code: string): number;
  deadEnds(): string[];
  snapshot(): Snapshot;
  review(): Review;
  history(): LockHistory;
  restore(history: LockHistory): void;
  free(): void;
}

export interface Cell {
  code: string;
  side: Layer["side"] | null;
  depth: number | null;
  dead: boolean;
}

export interface Outline {
  start: string;
  target: string;
  deadEnds: string[];
  layers: Layer[];
  layerEnds: number[];
  steps: number;
  path: string[];
  meeting: string | null;
  columns: number;
  rows: number;
  startCell: number;
}

export type Finding = "new" | "seen" | "dead" | "meeting";

export interface Frame {
  discovered: number;
  taken: Cell | null;
  neighbours: string[];
  findings: Finding[];
  queue: string[];
  waiting: number;
}

export interface Replay {
  outline(): Outline;
  frame(step: number): Frame;
  cell(index: number, step: number): Cell | null;
  paint(
    context: CanvasRenderingContext2D,
    scratch: CanvasRenderingContext2D,
    palette: string[],
    step: number,
    cursor: number,
  ): void;
  free(): void;
}

/** A puzzle as attributes give it. Rust checks every part. */
export interface UncheckedPuzzle {
  start: string;
  target: string;
  rules: { digits: string | undefined; swaps: boolean; deadEnds: string[] };
}

export function newGame({ start, target, rules }: UncheckedPuzzle): Game {
  return new (engine().LockGame)(start, target, rules);
}

export function newReplay({ start, target, rules }: UncheckedPuzzle, algorithm: string): Replay {
  return new (engine().SearchView)(start, target, { ...rules, algorithm });
}

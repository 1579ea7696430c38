// The Rust objects behind the elements, and their types. src/wasm documents each field.

import type { PlainData } from "../../target/web/open_the_lock.js";
import { engine } from "../engine.js";
import { plainData } from "../plain-data.js";
import type { Layer, LockHistory, LockState, Solution } from "../types.js";
import type { PuzzleInput } from "./attributes.js";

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
  restore(history: PlainData): void;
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

export function newGame(puzzle: PuzzleInput): Game {
  return new (engine().LockGame)(plainData(puzzle));
}

export function newReplay(puzzle: PuzzleInput, algorithm: string): Replay {
  return new (engine().SearchView)(plainData(puzzle), algorithm);
}

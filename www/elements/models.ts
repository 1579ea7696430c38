// The Rust objects behind the elements, and their types. src/wasm documents each field.

import { engine } from "../engine.js";
import { plainData } from "../plain-data.js";
import type { Layer } from "../types.js";
import type { PuzzleInput } from "./attributes.js";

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

export function newReplay(puzzle: PuzzleInput, algorithm: string): Replay {
  return new (engine().SearchView)(plainData(puzzle), algorithm);
}

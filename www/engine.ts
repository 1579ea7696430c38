// The only importer of the generated bindings. It loads them once, and gives them exact types.

import deflated from "../target/web/deflated.js";
import * as wasm from "../target/web/open_the_lock.js";
import { lockError } from "./errors.js";
import type {
  CodeInput,
  GenerateOptions,
  JudgeCase,
  Layer,
  LockError,
  LockHistory,
  LockState,
  Puzzle,
  Rules,
  Solution,
  SolveOptions,
  Trace,
  TraceOptions,
} from "./types.js";

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the engine. It is safe to call many times and at once; the rest is synchronous after it. */
export function init(): Promise<void> {
  loading ??= load().catch((cause: unknown) => {
    loading = undefined;
    throw explain(cause);
  });
  return loading;
}

async function load(): Promise<void> {
  const bytes = Uint8Array.from(atob(deflated), (char) => char.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  wasm.initSync({ module: await WebAssembly.compile(await new Response(stream).arrayBuffer()) });
  loaded = true;
}

function explain(cause: unknown): LockError {
  // Browsers agree on no type or wording for this, but each names the policy or its keyword.
  if (/unsafe-eval|\bCSP\b|Content.Security.Policy|embedder/i.test(String(cause))) {
    return lockError(
      "wasm-blocked",
      "this page's Content Security Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src",
    );
  }
  const value = String(cause).slice(0, 120);
  const message = `WebAssembly could not load; it may be switched off, or the browser too old (${value})`;
  return lockError("wasm-unavailable", message, { value });
}

export function isLoaded(): boolean {
  return loaded;
}

function checkLoaded(): void {
  if (!loaded) throw lockError("not-ready", "the engine is not loaded yet; await init() first");
}

/** A shortest route, or `null` if dead ends leave none. The same call always gives the same route. */
export function solve(
  start: CodeInput,
  target: CodeInput,
  options?: SolveOptions,
): Solution | null {
  checkLoaded();
  return wasm.solve(start, target, options);
}

/** The fewest moves, or `null` if dead ends leave no route. */
export function distance(start: CodeInput, target: CodeInput, rules?: Rules): number | null {
  checkLoaded();
  const steps = wasm.distance(start, target, rules);
  return steps < 0 ? null : steps;
}

/** The code that a move such as `U2` leads to. */
export function applyMove(code: CodeInput, move: string, rules?: Rules): string {
  checkLoaded();
  return wasm.applyMove(code, move, rules);
}

/** Every move that begins a shortest route. */
export function bestMoves(code: CodeInput, target: CodeInput, rules?: Rules): string[] {
  checkLoaded();
  return wasm.bestMoves(code, target, rules);
}

/** The judge's output for its input. */
export function judge(text: string, rules?: Rules): string {
  checkLoaded();
  return wasm.judge(text, rules);
}

/** Reads the judge's input as `judge` does, and gives each case with its answer. */
export function judgeCases(text: string, rules?: Rules): JudgeCase[] {
  checkLoaded();
  return wasm.judgeCases(text, rules);
}

/** The layers that a search discovers, and its solution. */
export function trace(start: CodeInput, target: CodeInput, options?: TraceOptions): Trace {
  checkLoaded();
  return wasm.trace(start, target, options);
}

/** A graded puzzle. A seed gives the same one on every platform. */
export function generate(options?: GenerateOptions): Puzzle {
  checkLoaded();
  return wasm.generate(options);
}

/** The puzzle for a date written `YYYY-MM-DD`. */
export function daily(date: string): Puzzle {
  checkLoaded();
  return wasm.daily(date);
}

// The rest serves the elements, and is not public. src/wasm documents each field.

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
  optimal: number | null;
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
    width: number,
    height: number,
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
  return new wasm.LockGame(start, target, rules);
}

export function newReplay({ start, target, rules }: UncheckedPuzzle, algorithm: string): Replay {
  return new wasm.SearchView(start, target, { ...rules, algorithm });
}

// The public functions, with their exact types.

import * as wasm from "#wasm/open_the_lock.js";
import { callEngine, load } from "./load.js";
import { plainData, plainList } from "./plain-data.js";
import type {
  CheckedPuzzle,
  CodeInput,
  Dealt,
  GenerateOptions,
  JudgeCase,
  Kind,
  Puzzle,
  RouteCheck,
  Rules,
  Solution,
  SolveOptions,
  Trace,
  TraceOptions,
  WrittenPuzzle,
} from "./types.js";

/** Loads the engine. It is safe to call many times and at once; the rest is synchronous after it. */
export function init(): Promise<void> {
  return load();
}

/** A shortest route, or `null` if there is none. The same call always gives the same route. */
export function solve(
  start: CodeInput,
  target: CodeInput,
  options?: SolveOptions,
): Solution | null {
  return callEngine(() => wasm.solve(start, target, plainData(options))) ?? null;
}

/** The fewest moves, or `null` if there is no route. */
export function distance(start: CodeInput, target: CodeInput, rules?: Rules): number | null {
  return callEngine(() => wasm.distance(start, target, plainData(rules))) ?? null;
}

/** The code that a move such as `U2` leads to. */
export function applyMove(code: CodeInput, move: string, rules?: Rules): string {
  return callEngine(() => wasm.applyMove(code, move, plainData(rules)));
}

/** Every move that begins a shortest route. */
export function bestMoves(code: CodeInput, target: CodeInput, rules?: Rules): string[] {
  return callEngine(() => wasm.bestMoves(code, target, plainData(rules)));
}

/** Plays a route of moves or of codes as far as it is legal. An illegal step is no error. */
export function checkRoute(
  start: CodeInput,
  target: CodeInput,
  route: string | readonly CodeInput[],
  rules?: Rules,
): RouteCheck {
  return callEngine(() =>
    wasm.checkRoute(start, target, plainList(route, "route"), plainData(rules)),
  );
}

/** Checks a puzzle whose lists may be text, as in an attribute, and gives it in one fixed form. */
export function readPuzzle(puzzle: WrittenPuzzle): CheckedPuzzle {
  return callEngine(() => wasm.readPuzzle(plainData(puzzle, "puzzle")));
}

/** The judge's output for its input. */
export function judge(text: string, rules?: Rules): string {
  return callEngine(() => wasm.judge(text, plainData(rules)));
}

/** Reads the judge's input as `judge` does, and gives each case with its answer. */
export function judgeCases(text: string, rules?: Rules): JudgeCase[] {
  return callEngine(() => wasm.judgeCases(text, plainData(rules)));
}

/** The layers that a search discovers, and its solution. */
export function trace(start: CodeInput, target: CodeInput, options?: TraceOptions): Trace {
  return callEngine(() => wasm.trace(start, target, plainData(options)));
}

/** A graded puzzle with pins, gears or a maze. A seed gives the same one on every platform. */
export function generate(options: GenerateOptions & { kind: Kind }): Dealt;
/** A graded classic puzzle. A seed gives the same one on every platform. */
export function generate(options?: GenerateOptions): Puzzle;
export function generate(options?: GenerateOptions): Puzzle {
  return callEngine(() => wasm.generate(plainData(options)));
}

/** The puzzle for a date written `YYYY-MM-DD`. */
export function daily(date: string): Puzzle {
  return callEngine(() => wasm.daily(date));
}

/** The second puzzle for a date: four dials with pins, gears or both. */
export function vault(date: string): Dealt {
  return callEngine(() => wasm.vault(date)) as Dealt;
}

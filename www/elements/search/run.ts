// One recorded search: the Rust object, and what scripts may ask of it.

import type { Outline, SearchView } from "../../../target/web/open_the_lock.js";
import { engine } from "../../engine/load.js";
import { plainData } from "../../engine/plain-data.js";
import type { PuzzleInput } from "../shared/attributes.js";
import type { Heuristic, SearchProgress, ShownAlgorithm } from "./types.js";

export type { Bar, Finding, Moment, Spot } from "../../../target/web/open_the_lock.js";

export class Run {
  readonly replay: SearchView;
  readonly outline: Outline;
  readonly #record: () => SearchView;
  #isFreed = false;
  #route: string[] | undefined;

  constructor(
    puzzle: PuzzleInput,
    readonly algorithm: ShownAlgorithm,
    heuristic: Heuristic,
  ) {
    this.#record = () =>
      new (engine().SearchView)(plainData(puzzle, "puzzle"), algorithm, heuristic);
    this.replay = this.#record();
    this.outline = this.replay.outline();
  }

  /** Empty if there is none. */
  get route(): string[] {
    this.#route ??= this.#ask((replay) => replay.route());
    return this.#route;
  }

  progress(step: number): SearchProgress {
    const run = this;
    const hasRoute = step >= this.outline.steps && this.outline.moves !== null;
    let frontier: string[] | undefined;
    return {
      algorithm: this.algorithm,
      current: this.replay.current(step) ?? null,
      get frontier() {
        frontier ??= run.#ask((replay) => replay.frontier(step));
        return frontier;
      },
      discovered: this.replay.discovered(step),
      get route() {
        return hasRoute ? [...run.route] : null;
      },
    };
  }

  /** A script may keep a state, and read it when the element has moved on to another puzzle. */
  #ask(question: (replay: SearchView) => string[]): string[] {
    if (!this.#isFreed) return question(this.replay);
    const replay = this.#record();
    const answer = question(replay);
    replay.free();
    return answer;
  }

  free(): void {
    this.#isFreed = true;
    this.replay.free();
  }
}

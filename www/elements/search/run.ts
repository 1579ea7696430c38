// One recorded search, and what the view and scripts may ask of it.

import {
  type DrawnTree,
  type Moment,
  type Outline,
  type Question,
  SearchView,
  type Spot,
} from "#wasm/open_the_lock.js";
import { plainData } from "../../engine/plain-data.js";
import { RustObject } from "../../engine/rust-object.js";
import type { PuzzleInput } from "../shared/attributes.js";
import type { Grid } from "./grid.js";
import type { MapPalette } from "./palette.js";
import type { Heuristic, SearchProgress, ShownAlgorithm } from "./types.js";

export type {
  Bar,
  DrawnTree,
  Finding,
  Moment,
  Question,
  Spot,
  TreeColumn,
  TreeNode,
} from "#wasm/open_the_lock.js";

export type Direction = "parent" | "child" | "above" | "below";

export class Run {
  readonly outline: Outline;
  /** Once freed, the search is run again when it is next needed. */
  readonly #record: RustObject<SearchView>;
  #route: string[] | undefined;

  /** `makeRoom` is called each time before the search runs. */
  constructor(
    puzzle: PuzzleInput,
    readonly algorithm: ShownAlgorithm,
    heuristic: Heuristic,
    makeRoom: () => void,
  ) {
    this.#record = new RustObject(() => {
      makeRoom();
      return new SearchView(plainData(puzzle, "puzzle"), algorithm, heuristic);
    });
    this.outline = this.#record.use((record) => record.outline());
  }

  /** Empty if there is none. */
  get route(): string[] {
    this.#route ??= this.#askLate((record) => record.route());
    return this.#route;
  }

  /** The code that this step took. */
  current(step: number): string | undefined {
    return this.#record.use((record) => record.current(step));
  }

  /** Gives at most `room` codes from each end of a frontier, or by age one run of them. */
  moment(step: number, room: number, isByAge: boolean): Moment {
    return this.#record.use((record) => record.moment(step, room, isByAge));
  }

  /** `unfolded` is a code whose branch the reader has opened, or `""`. */
  tree(
    step: number,
    room: Record<"rows" | "inView" | "inAll", number>,
    unfolded: string,
  ): DrawnTree {
    const { rows, inView, inAll } = room;
    return this.#record.use((record) => record.tree(step, rows, inView, inAll, unfolded));
  }

  /** The code next to this one in the tree. */
  beside(step: number, rows: number, code: string, direction: Direction): string | undefined {
    return this.#record.use((record) => record.beside(step, rows, code, direction));
  }

  questions(from: number, count: number): Question[] {
    return this.#record.use((record) => record.questions(from, count));
  }

  spot(code: string, step: number): Spot | undefined {
    return this.#record.use((record) => record.spot(code, step));
  }

  /** A code and its ancestors; empty if it has not been discovered. */
  routeHome(code: string, step: number): string[] {
    return this.#record.use((record) => record.routeHome(code, step));
  }

  /** An image with a pixel for each cell of the grid. */
  map(step: number, grid: Grid, route: string[], palette: MapPalette): ImageData {
    const numbers = Uint32Array.from(route, Number);
    return this.#record.use((record) =>
      record.map(step, grid.cells, grid.columns, numbers, palette),
    );
  }

  progress(step: number): SearchProgress {
    const run = this;
    const hasRoute = step >= this.outline.steps && this.outline.moves !== null;
    let frontier: string[] | undefined;
    return {
      algorithm: this.algorithm,
      current: this.current(step) ?? null,
      get frontier() {
        frontier ??= run.#askLate((record) => record.frontier(step));
        return frontier;
      },
      discovered: this.#record.use((record) => record.discovered(step)),
      get route() {
        return hasRoute ? [...run.route] : null;
      },
    };
  }

  /** A script may keep a state, and read it when the element has moved on to another puzzle. */
  #askLate(question: (record: SearchView) => string[]): string[] {
    const { isHeld } = this.#record;
    const answer = this.#record.use(question);
    if (!isHeld) this.free();
    return answer;
  }

  free(): void {
    this.#record.free();
  }
}

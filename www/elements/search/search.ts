// One recorded search, and what the view and scripts may ask of it.

import {
  type DiscoveredCode,
  type DrawnTree,
  type Moment,
  type Outline,
  type Question,
  SearchView,
} from "#wasm/open_the_lock.js";
import { plainData } from "../../engine/plain-data.js";
import { RustObject } from "../../engine/rust-object.js";
import type { PuzzleInput } from "../shared/attributes.js";
import type { Heuristic, SearchProgress, ShownAlgorithm } from "./types.js";

export type {
  Bar,
  Choice,
  DiscoveredCode,
  DrawnTree,
  Grid,
  Moment,
  NeighbourOutcome,
  Question,
  TreeColumn,
  TreeNode,
  TreeShape,
} from "#wasm/open_the_lock.js";

export type Direction = "parent" | "child" | "above" | "below";

export class Search {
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
    this.#route ??= this.#readEvenIfFreed((record) => record.route());
    return this.#route;
  }

  /** The code that this step took. */
  current(step: number): string | undefined {
    return this.#record.use((record) => record.current(step));
  }

  /** Gives at most `room` codes from each end of a frontier, or with `isByAge` that many in order of age. */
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

  /** Whole, unless it is large. */
  treeForFile(step: number): DrawnTree {
    return this.#record.use((record) => record.treeForFile(step));
  }

  /** The code next to this one in the tree. */
  beside(step: number, rows: number, code: string, direction: Direction): string | undefined {
    return this.#record.use((record) => record.beside(step, rows, code, direction));
  }

  /** A question of the quiz that begins at the step `from`, unless the search ends before it. */
  question(from: number, index: number): Question | undefined {
    return this.#record.use((record) => record.question(from, index));
  }

  lookUp(code: string, step: number): DiscoveredCode | undefined {
    return this.#record.use((record) => record.lookUp(code, step));
  }

  /** A code and its ancestors; empty if it has not been discovered. */
  routeHome(code: string, step: number): string[] {
    return this.#record.use((record) => record.routeHome(code, step));
  }

  paintMap(...what: Parameters<SearchView["paintMap"]>): void {
    const failure: unknown = this.#record.use((record) => record.paintMap(...what));
    // The canvas threw it, so the engine is sound, and the rest of the view can still be drawn.
    if (failure) reportError(failure);
  }

  /** The code so many cells right of and below `from`, or the map's first cell. It stops at an edge. */
  codeOnMap(right: number, down: number, from = ""): string {
    return this.#record.use((record) => record.codeOnMap(right, down, from)) ?? "";
  }

  progress(step: number): SearchProgress {
    const search = this;
    const hasRoute = step >= this.outline.steps && this.outline.moves !== null;
    let frontier: string[] | undefined;
    return {
      algorithm: this.algorithm,
      current: this.current(step) ?? null,
      get frontier() {
        frontier ??= search.#readEvenIfFreed((record) => record.frontier(step));
        return frontier;
      },
      discovered: this.#record.use((record) => record.discovered(step)),
      get route() {
        return hasRoute ? [...search.route] : null;
      },
    };
  }

  /** A script may keep a state, and read it when the element has moved on to another puzzle. */
  #readEvenIfFreed(read: (record: SearchView) => string[]): string[] {
    const { isHeld } = this.#record;
    const answer = this.#record.use(read);
    if (!isHeld) this.free();
    return answer;
  }

  free(): void {
    this.#record.free();
  }
}

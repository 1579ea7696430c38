// The public types of <open-the-lock-search>.

import type { PuzzleProperties } from "../shared/types.js";

export type ShownAlgorithm = "bfs" | "bidirectional" | "dfs" | "greedy" | "astar";
export type Heuristic = "pairing" | "turns";
export type SearchPart = "controls" | "map" | "tree" | "frontier" | "code" | "chart" | "legend";

/** One search at one step. A search that has finished stays as it ended. */
export interface SearchProgress {
  algorithm: ShownAlgorithm;
  /** The code that this step took; `null` at step 0. */
  current: string | null;
  /** In the order in which they would be taken; the start's side first. Worked out when read. */
  readonly frontier: string[];
  discovered: number;
  /** The codes from the start to the target, once found. Worked out when read. */
  readonly route: string[] | null;
}

/** Each question has one try. */
export interface QuizScore {
  asked: number;
  right: number;
}

export interface SearchState {
  step: number;
  /** The last step of the longer search. */
  steps: number;
  searches: SearchProgress[];
  /** `null` without a quiz. */
  quiz: QuizScore | null;
}

export interface SearchEventMap {
  "lock-step": CustomEvent<SearchState>;
  "lock-answer": CustomEvent<SearchState>;
}

export interface SearchProperties extends PuzzleProperties {
  get algorithm(): string | null;
  set algorithm(value:
    | ShownAlgorithm
    | `${ShownAlgorithm} ${ShownAlgorithm}`
    | readonly ShownAlgorithm[]
    | "both"
    | null
    | undefined,);
  get heuristic(): string | null;
  set heuristic(value: Heuristic | null | undefined);
  /** The step on show. Setting it seeks. */
  get step(): number;
  set step(value: number | `${number}` | "end" | null | undefined);
  /** The parts that the attribute names; empty for the default. */
  get show(): string[];
  set show(value: readonly SearchPart[] | string | null | undefined);
  get readonly(): boolean;
  set readonly(value: boolean | null | undefined);
  get quiz(): boolean;
  set quiz(value: boolean | null | undefined);
  /** With `quiz`: how many questions to ask before giving the score. Without it, the quiz goes on until the search ends. */
  get questions(): string | null;
  set questions(value: number | `${number}` | null | undefined);
  /** `null` until a puzzle is shown. */
  readonly state: SearchState | null;
}

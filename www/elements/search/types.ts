// The public types of <open-the-lock-search>.

import type { PuzzleProperties, SearchAlgorithm } from "../../types.js";

export type SearchEventMap = Record<never, never>;

export interface SearchProperties extends PuzzleProperties {
  get algorithm(): string | null;
  set algorithm(value: SearchAlgorithm | "both" | null | undefined);
}

// The public types that both elements share.

import type { CodeInput, Digits } from "../../engine/types.js";

/** What both elements have. Each property reflects its attribute; `null` removes it. */
export interface PuzzleProperties {
  get start(): string | null;
  set start(value: CodeInput | null | undefined);
  get target(): string | null;
  set target(value: CodeInput | null | undefined);
  get digits(): string | null;
  set digits(value: Digits | null | undefined);
  get swaps(): boolean;
  set swaps(value: boolean | "on" | "off" | null | undefined);
  get deadEnds(): string[];
  set deadEnds(value: readonly CodeInput[] | string | null | undefined);
  /** The places, from 1, of the dials that cannot turn. */
  get pins(): number[];
  set pins(value: readonly number[] | string | null | undefined);
  /** Each gear's places, such as `[[1, 2], [3, 4]]`. */
  get gears(): number[][];
  set gears(value: readonly (readonly number[])[] | string | null | undefined);
  get theme(): string | null;
  set theme(value: "light" | "dark" | "auto" | null | undefined);
  /** Resolves once the element shows its current puzzle, or an error. */
  readonly ready: Promise<void>;
}

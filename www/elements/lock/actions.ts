// All that the view can ask of the element.

import type { Tool } from "./scene.js";

export type Command = Tool | "retry" | "retryFrom" | "rewind" | "solution" | "step" | "play";

export interface Actions {
  /** Returns whether the move was made. */
  move(move: string): boolean;
  command(name: Command): void;
  /** Picks the digit at this place, from 1, to start a thread. The same place again lets it go. */
  pick(place: number): void;
  /** Ties the picked digit to this place's target, or takes that target's thread away. */
  join(place: number): void;
  redraw(): void;
}

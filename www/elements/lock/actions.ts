// All that the view can ask of the element.

import type { Tool } from "./scene.js";

export type Command = Tool | "retry" | "retryFrom" | "step" | "play";

export interface Actions {
  /** Returns whether the move was made. */
  move(move: string): boolean;
  command(name: Command): void;
  redraw(): void;
}

// What the view is given to draw, and what it may ask for in return.

import type { Text } from "../../text/en/search.js";
import type { Grid } from "./grid.js";
import type { Options } from "./options.js";
import type { MapPalette } from "./palette.js";
import type { Picture } from "./pictures.js";
import type { Run } from "./run.js";
import type { ScoredQuiz } from "./scored-quiz.js";

export interface Scene {
  text: Text;
  options: Options;
  palette: MapPalette;
  textScale: number;
  /** Missing where there are too many codes for a map. */
  grid: Grid | undefined;
  /** The pictures on offer, and the one on show. */
  pictures: Picture[];
  picture: Picture | undefined;
  start: string;
  target: string;
  deadEnds: string[];
  /** The dead ends as they were before the reader changed any. */
  authored: string[];
  runs: Run[];
  step: number;
  /** The steps that the layer buttons go to, from 0 to the last. */
  stops: number[];
  /** The code pointed at, if any. */
  pointed: string;
  /** In a quiz, each search's latest pick at this step. */
  picks: Map<Run, string>;
  /** The last step that the controls may go to. In a quiz, it is the farthest that answers have led. */
  farthest: number;
  scoredQuiz: ScoredQuiz | undefined;
}

export interface Actions {
  /** `isAtRest` is true when the reader has stopped on a step, which is then worth announcing. */
  seek(step: number, isAtRest: boolean): void;
  point(code: string, announce?: boolean): void;
  /** Answers the quiz of the search at `index`, or else toggles a dead end. */
  choose(code: string, index: number): void;
  /** A scored quiz's choices, and its other button. */
  pick(code: string): void;
  proceed(): void;
  switchPicture(): void;
  restore(): void;
  redraw(): void;
}

// What the view is given to draw, and what it may ask for in return.

import type { Text } from "../../text/en/search.js";
import type { Options } from "./options.js";
import type { MapPalette } from "./palette.js";
import type { Picture } from "./pictures.js";
import type { Quiz } from "./quiz.js";
import type { Search } from "./search.js";

export interface Scene {
  text: Text;
  options: Options;
  palette: MapPalette;
  textScale: number;
  /** Whether the lock has few enough codes for a map, which dead ends are edited on. */
  isMappable: boolean;
  /** The pictures on offer, and the one on show. */
  pictures: Picture[];
  picture: Picture | undefined;
  start: string;
  target: string;
  deadEnds: string[];
  /** The dead ends as they were before the reader changed any. */
  authored: string[];
  searches: Search[];
  step: number;
  /** The steps that the layer buttons go to, from 0 to the last. */
  stops: number[];
  /** The code pointed at, if any. */
  pointed: string;
  quiz: Quiz | undefined;
}

export interface Actions {
  /** `isAtRest` is true when the reader has stopped on a step, which is then worth announcing. */
  seek(step: number, isAtRest: boolean): void;
  point(code: string, announce?: boolean): void;
  toggleDeadEnd(code: string): void;
  /** The quiz's choices, and its other button. */
  pick(code: string): void;
  proceed(): void;
  switchPicture(): void;
  restore(): void;
  redraw(): void;
}

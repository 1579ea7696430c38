// dist/open-the-lock-exercise.js: <open-the-lock-exercise>, with the lock on which it plays a route.

import "./play.js";
import { ExerciseElement } from "./elements/exercise/element.js";
import type { ExerciseProperties } from "./elements/exercise/types.js";
import { define } from "./elements/shared/define.js";

export type {} from "./element.js";

export interface OpenTheLockExerciseElement extends HTMLElement, ExerciseProperties {}

declare global {
  interface HTMLElementTagNameMap {
    "open-the-lock-exercise": OpenTheLockExerciseElement;
  }
}

define("open-the-lock-exercise", ExerciseElement);

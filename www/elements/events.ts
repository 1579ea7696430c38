import type { LockError } from "../engine/types.js";
import type { ExerciseEventMap } from "./exercise/types.js";
import type { PlayEventMap } from "./lock/types.js";
import type { SearchEventMap } from "./search/types.js";

/** Every event that the elements fire. */
export interface LockEventMap extends ExerciseEventMap, PlayEventMap, SearchEventMap {
  "lock-error": CustomEvent<LockError>;
}

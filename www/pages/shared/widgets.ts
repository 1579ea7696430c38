// The three elements, under the names that an address's `embed` gives them.

import { EXERCISE_OPTIONS } from "../../elements/exercise/options.js";
import { LOCK_OPTIONS } from "../../elements/lock/options.js";
import { SEARCH_OPTIONS } from "../../elements/search/options.js";
import type { AttributeList } from "../../elements/shared/attributes.js";

export type Widget = keyof typeof TAGS;

export const TAGS = {
  lock: "open-the-lock",
  search: "open-the-lock-search",
  exercise: "open-the-lock-exercise",
} as const;

export const OPTIONS: Record<Widget, AttributeList> = {
  lock: LOCK_OPTIONS,
  search: SEARCH_OPTIONS,
  exercise: EXERCISE_OPTIONS,
};

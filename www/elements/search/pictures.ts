// Whether a view draws a map or a tree, and whether the reader may switch.

import type { Options } from "./options.js";
import type { Search } from "./search.js";

export type Picture = "map" | "tree";

/** A search that discovers fewer codes than this is a few specks on a map. */
const SMALL_SEARCH = 200;

/** The pictures on offer. The view opens on the first. */
export function picturesOf(options: Options, dials: number, searches: Search[]): Picture[] {
  const { shows, hasDefaultParts } = options;
  const isSmall = searches.every(({ outline }) => outline.discovered < SMALL_SEARCH);
  const hasMap = shows.map && searches.every(({ outline }) => outline.grid);
  // A newcomer cannot read the map of four dials, so it waits behind the button.
  if (shows.tree || (hasDefaultParts && (isSmall || dials > 3))) {
    return hasMap ? ["tree", "map"] : ["tree"];
  }
  if (!hasMap) return [];
  return dials > 2 ? ["map", "tree"] : ["map"];
}

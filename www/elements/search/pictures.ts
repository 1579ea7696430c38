// Whether a view draws a map or a tree, and whether the reader may switch.

import { MAPPED_DIALS } from "./grid.js";
import type { Options } from "./options.js";
import type { Run } from "./run.js";

export type Picture = "map" | "tree";

/** A search that discovers fewer codes than this is a few specks on a map. */
const SMALL_SEARCH = 200;

/** The pictures on offer. The view opens on the first. */
export function picturesOf(options: Options, dials: number, runs: Run[]): Picture[] {
  const { shows, hasDefaultParts } = options;
  const isSmall = runs.every(({ outline }) => outline.discovered < SMALL_SEARCH);
  const hasMap = shows.map && dials <= MAPPED_DIALS;
  if (shows.tree || (hasDefaultParts && (isSmall || !hasMap))) {
    return hasMap ? ["tree", "map"] : ["tree"];
  }
  if (!hasMap) return [];
  return dials > 2 ? ["map", "tree"] : ["map"];
}

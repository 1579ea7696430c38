// A search's state in words.

import { isPrinting } from "../shared/host-page.js";
import { unreachableInWords } from "../shared/unreachable.js";
import { rankLabel } from "./frontier.js";
import type { Scene } from "./scene.js";
import type { DiscoveredCode, Search } from "./search.js";

/** Keeps both ends of a route that has more digits than this. */
export function shortened(route: string[], digits: number): string[] {
  const half = Math.floor(digits / 2 / ((route[0]?.length ?? 0) + 1));
  return route.length > 2 * half + 1
    ? [...route.slice(0, half), "…", ...route.slice(-half)]
    : route;
}

/** The code pointed at, and its route home. */
export function reading({ text, pointed, step, deadEnds, picture }: Scene, search: Search): string {
  if (deadEnds.includes(pointed)) return `${pointed}, ${text.deadEnd}`;
  const found = search.lookUp(pointed, step);
  if (!found) return `${pointed}, ${text.unseen}`;
  const home = found.depth ? `: ${shortened(search.routeHome(pointed, step), 30).join(" ← ")}` : "";
  // What a tree shows by a code's shape is said in words too.
  const isTaken = search.current(step) === pointed;
  const state = isTaken
    ? "current"
    : found.isFresh
      ? "fresh"
      : found.isWaiting
        ? "waiting"
        : "done";
  const rank = found.estimate === null ? "" : ` ${rankLabel(found, search.algorithm)}`;
  const standsAs = picture === "tree" ? ` (${text.legend[state]}${rank})` : "";
  return `${pointed}${standsAs}, ${text.depth(found.depth, found.side)}${home}`;
}

function result(scene: Scene, { outline: { moves, optimal, meeting } }: Search): string {
  const { text } = scene;
  if (moves === null) return unreachableInWords(text, scene, scene.deadEnds).join(" ");
  if (moves === 0) return text.alreadyOpen;
  if (optimal !== null && optimal < moves) return text.longer(moves, optimal);
  return `${text.found(moves)} ${meeting ? text.met(meeting) : ""}`;
}

/** What this step did, and whether that is bad news. */
export function status(
  scene: Scene,
  search: Search,
  taken: DiscoveredCode | null,
): [string, isBad: boolean] {
  const { text, step, options } = scene;
  const { steps, moves, optimal } = search.outline;
  if (step >= steps) return [result(scene, search), (moves ?? 0) > (optimal ?? 0)];
  const took = taken ? text.took(step, taken.code, text.depth(taken.depth, taken.side)) : "";
  const canPlay = options.shows.controls && !options.isQuiz && !isPrinting();
  return [took || (canPlay ? text.notBegun : text.ready), false];
}

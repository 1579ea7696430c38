// A search's state in words.

import { isPrinting } from "../shared/host-page.js";
import { unreachableInWords } from "../shared/unreachable.js";
import { standing } from "./frontier.js";
import { isAnswered, whyNot } from "./quiz.js";
import type { Run, Spot } from "./run.js";
import type { Scene } from "./scene.js";

/** Keeps both ends of a route that has more digits than this. */
export function shortened(route: string[], digits: number): string[] {
  const half = Math.floor(digits / 2 / ((route[0]?.length ?? 0) + 1));
  return route.length > 2 * half + 1
    ? [...route.slice(0, half), "…", ...route.slice(-half)]
    : route;
}

/** The code pointed at, and its route home. */
export function reading({ text, pointed, step, deadEnds, picture }: Scene, run: Run): string {
  if (deadEnds.includes(pointed)) return `${pointed}, ${text.deadEnd}`;
  const spot = run.spot(pointed, step);
  if (!spot) return `${pointed}, ${text.unseen}`;
  const home = spot.depth ? `: ${shortened(run.routeHome(pointed, step), 30).join(" ← ")}` : "";
  // What a tree shows by a code's shape is said in words too.
  const isTaken = run.current(step) === pointed;
  const state = isTaken ? "current" : spot.isFresh ? "fresh" : spot.isWaiting ? "waiting" : "done";
  const rank = spot.estimate === null ? "" : ` ${standing(spot, run.algorithm)}`;
  const standsAs = picture === "tree" ? ` (${text.legend[state]}${rank})` : "";
  return `${pointed}${standsAs}, ${text.depth(spot.depth, spot.side)}${home}`;
}

function result(scene: Scene, { outline: { moves, optimal, meeting } }: Run): string {
  const { text } = scene;
  if (moves === null) return unreachableInWords(text, scene, scene.deadEnds).join(" ");
  if (moves === 0) return text.alreadyOpen;
  if (optimal !== null && optimal < moves) return text.longer(moves, optimal);
  return `${text.found(moves)} ${meeting ? text.met(meeting) : ""}`;
}

/** What this step did, and whether that is bad news. */
export function status(scene: Scene, run: Run, taken: Spot | null): [string, isBad: boolean] {
  const { text, step, picks, options } = scene;
  const { steps, moves, optimal } = run.outline;
  if (step >= steps) return [result(scene, run), (moves ?? 0) > (optimal ?? 0)];
  const took = taken ? text.took(step, taken.code, text.depth(taken.depth, taken.side)) : "";
  const canPlay = options.shows.controls && !options.isQuiz && !isPrinting();
  if (!options.isPicking) return [took || (canPlay ? text.notBegun : text.ready), false];
  const pick = picks.get(run);
  if (!pick) return [`${took} ${text.question}`, false];
  return isAnswered(run, step, picks)
    ? [text.right(pick), false]
    : [whyNot(pick, run, scene), true];
}

// The lesson's one structure: its parts, their steps in order, and each step's figure. A step's id
// is its anchor, so it must not change.

import type { Prose, StepId } from "../../../text/en/tutorial-prose.js";
import { checker, costTable, exercise, type Kit, pairing, pitfall, programs } from "./figures.js";

export interface Step {
  id: StepId;
  figure: string;
  /** A small figure that stands among the words. */
  inset?: string;
  /** If the task is a question: which choice is right, from 0. */
  right?: number;
}

const lock = (attributes: string) => `<open-the-lock ${attributes}></open-the-lock>`;
const search = (attributes: string) =>
  `<open-the-lock-search ${attributes}></open-the-lock-search>`;
const pair = (...figures: string[]) => `<div class="pair">${figures.join("")}</div>`;

const SMALL = 'start="27" target="65" readonly';

export function outline(kit: Kit): Record<keyof Prose["parts"], Step[]> {
  return {
    write: [
      { id: "play", figure: lock('id="first" start="1234" target="2144"') },
      {
        id: "graph",
        figure: pair(
          '<div id="star" class="card" role="group"></div>',
          lock('id="walker" start="27" target="83" hints="off"'),
        ),
      },
      { id: "neighbours", figure: exercise("neighbours") },
      { id: "bfs", figure: search(`${SMALL} algorithm="bfs" show="controls map frontier code"`) },
      {
        id: "quiz",
        figure: search(
          `start="52" target="17" readonly algorithm="bfs" quiz questions="5" show="map frontier"`,
        ),
      },
      { id: "stack", figure: search(`${SMALL} algorithm="bfs dfs" show="controls map frontier"`) },
      { id: "search", figure: exercise("search") },
      {
        id: "parents",
        figure: search(`${SMALL} algorithm="bfs" step="end" show="map legend"`),
        right: 1,
      },
      { id: "route", figure: exercise("route") },
      {
        id: "shortest",
        figure: search(`${SMALL} algorithm="bfs" show="controls map frontier chart"`),
      },
      { id: "cost", figure: costTable(kit), right: 2 },
    ],
    further: [
      {
        id: "both-ends",
        figure: search(
          'id="race" start="1234" target="4817" readonly show="controls map chart legend"',
        ),
      },
      { id: "pitfall", figure: pitfall(kit), right: 1 },
      { id: "pairing", figure: pairing(kit) },
      {
        id: "dead-ends",
        figure: search(
          'id="walled" start="42" target="46" digits="0-9" swaps="off" dead-ends="24 34 44 54 64 39 49 59" step="end" show="controls map legend"',
        ),
      },
      {
        id: "pins-and-gears",
        figure: pair(
          lock('id="pinned" start="357" target="457" pins="1"'),
          lock('id="geared" start="357" target="367" gears="1-2"'),
        ),
      },
      {
        id: "estimates",
        figure: search(
          'start="24" target="66" swaps="off" dead-ends="35 45 55 65 75 74" readonly algorithm="greedy astar" show="controls map frontier"',
        ),
      },
      {
        id: "too-high",
        figure: search(
          'start="1234" target="3412" readonly algorithm="astar" heuristic="turns" show="controls map frontier code"',
        ),
      },
      { id: "vault", figure: exercise("vault") },
    ],
    yours: [
      {
        id: "leetcode",
        inset: lock(
          'compact start="0000" target="0202" digits="0-9" swaps="off" dead-ends="0201 0101 0102 1212 2002"',
        ),
        figure: exercise("leetcode"),
      },
      { id: "check", figure: checker(kit) },
      { id: "programs", figure: programs(kit) },
    ],
  };
}

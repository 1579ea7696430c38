// A figure is one widget with its attributes: what the form edits and the snippets spell.

import { DEFAULT_CODES, type Written } from "../../elements/shared/attributes.js";
import type { Widget } from "../shared/widgets.js";

export interface Figure {
  widget: Widget;
  puzzle: Written;
  options: Written;
}

export const SCRIPTS = {
  lock: "open-the-lock-play.js",
  search: "open-the-lock.js",
  exercise: "open-the-lock-exercise.js",
};

const TWO_DIALS = { start: "27", target: "65" };
/** The problem's first example. It has no swaps, and with them its answer would be another. */
const LEETCODE_752 = {
  start: "0000",
  target: "0202",
  digits: "0-9",
  swaps: "off",
  "dead-ends": "0201 0101 0102 1212 2002",
};

export const READY_FIGURES = {
  game: { widget: "lock", puzzle: DEFAULT_CODES, options: {} },
  example: {
    widget: "lock",
    puzzle: { start: "5289", target: "2571" },
    options: { route: "best" },
  },
  leetcode: { widget: "lock", puzzle: LEETCODE_752, options: {} },
  attempt: {
    widget: "lock",
    puzzle: LEETCODE_752,
    options: { attempt: "0000 0001 0002 0102 0202" },
  },
  tree: {
    widget: "search",
    puzzle: DEFAULT_CODES,
    options: { algorithm: "bfs", step: "end", show: "controls tree legend", readonly: "" },
  },
  frozen: {
    widget: "search",
    puzzle: TWO_DIALS,
    options: { algorithm: "bfs", step: "7", show: "map frontier code", readonly: "" },
  },
  race: { widget: "search", puzzle: TWO_DIALS, options: { algorithm: "bfs dfs" } },
  quiz: {
    widget: "search",
    puzzle: TWO_DIALS,
    options: { algorithm: "bfs", quiz: "", questions: "5", readonly: "" },
  },
  exercise: {
    widget: "exercise",
    puzzle: DEFAULT_CODES,
    options: { task: "search" },
  },
} satisfies Record<string, Figure>;

/** An exercise has no puzzle. Its figure keeps one only for the author's next widget. */
export function attributesOf({ widget, puzzle, options }: Figure): Written {
  return widget === "exercise" ? options : { ...puzzle, ...options };
}

/** As an address spells them. An attribute with no value is its bare name. */
export function queryOf(attributes: Written): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given as [string, string][]);
  return String(query)
    .replaceAll("%2C", ",")
    .replace(/=(?=&|$)/g, "");
}

function isSame(one: Written, other: Written): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

export function isBasedOn(figure: Figure, ready: Figure): boolean {
  if (figure.widget !== ready.widget || !isSame(figure.options, ready.options)) return false;
  // The plain game and LeetCode's figure have the same options, so the puzzle tells them apart.
  const isLeetCode = isSame(figure.puzzle, LEETCODE_752);
  return ready.puzzle === LEETCODE_752 ? isLeetCode : !(isLeetCode && ready === READY_FIGURES.game);
}

/** The author's own puzzle is kept, unless the ready figure is about LeetCode's. */
export function startFrom(ready: Figure, { puzzle }: Figure): Figure {
  const isOurs = Object.values(READY_FIGURES).some((each) => isSame(each.puzzle, puzzle));
  return isOurs || ready.puzzle === LEETCODE_752 ? ready : { ...ready, puzzle };
}

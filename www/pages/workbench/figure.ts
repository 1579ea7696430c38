// A figure is one widget with its attributes: what the form edits and the snippets spell.

import { DEFAULT_CODES, type Written } from "../../elements/shared/attributes.js";
import type { Widget } from "../shared/widgets.js";
import { temptingRoute } from "./tempting-route.js";

export interface Figure {
  widget: Widget;
  puzzle: Written;
  options: Written;
}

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
  leetcode: { widget: "lock", puzzle: LEETCODE_752, options: {} },
  attempt: {
    widget: "lock",
    puzzle: LEETCODE_752,
    options: { attempt: "0000 0001 0002 0102 0202" },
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

function isLeetCode(puzzle: Written): boolean {
  return isSame(puzzle, LEETCODE_752);
}

export function isBasedOn(figure: Figure, ready: Figure): boolean {
  if (figure.widget !== ready.widget) return false;
  if (ready === READY_FIGURES.exercise) return true;
  if (ready === READY_FIGURES.attempt) return !!figure.options.attempt;
  if (!isSame(figure.options, ready.options)) return false;
  // The plain game and LeetCode's figure have the same options, so the puzzle tells them apart.
  if (ready === READY_FIGURES.game) return !isLeetCode(figure.puzzle);
  return ready !== READY_FIGURES.leetcode || isLeetCode(figure.puzzle);
}

/** A puzzle that the author chose goes with them from figure to figure. That includes LeetCode's. */
export function startFrom(ready: Figure, { puzzle }: Figure): Figure {
  if (ready === READY_FIGURES.leetcode) return ready;
  if (isLeetCode(puzzle)) {
    if (ready === READY_FIGURES.game) return ready;
    const options = ready.widget === "exercise" ? { task: "leetcode" } : ready.options;
    return { ...ready, puzzle, options };
  }
  if (Object.values(READY_FIGURES).some((each) => isSame(each.puzzle, puzzle))) return ready;
  const options =
    ready === READY_FIGURES.attempt ? { attempt: temptingRoute(puzzle) } : ready.options;
  return { ...ready, puzzle, options };
}

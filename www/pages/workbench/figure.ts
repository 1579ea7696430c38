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

const LEETCODE_CASE = /^[^[]*deadends\s*=\s*\[([^\]]*)\][\s,]*target\s*=\s*"(\d{4})"/;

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

/** Whether the puzzle is any of LeetCode's test cases. */
function hasLeetCodeRules(puzzle: Written): boolean {
  const { target, "dead-ends": deadEnds } = LEETCODE_752;
  return isLeetCode({ ...puzzle, target, "dead-ends": deadEnds });
}

export function isBasedOn(figure: Figure, ready: Figure): boolean {
  if (figure.widget !== ready.widget) return false;
  if (ready === READY_FIGURES.exercise) return true;
  if (ready === READY_FIGURES.attempt) return !!figure.options.attempt;
  if (!isSame(figure.options, optionsFor(ready, figure.puzzle))) return false;
  // The plain game and LeetCode's figure have the same options, so the puzzle tells them apart.
  if (ready === READY_FIGURES.game) return !isLeetCode(figure.puzzle);
  return ready !== READY_FIGURES.leetcode || isLeetCode(figure.puzzle);
}

/** A puzzle that the author chose goes with them from figure to figure. That includes LeetCode's. */
export function startFrom(ready: Figure, { puzzle }: Figure): Figure {
  const isChosen = isLeetCode(puzzle)
    ? ready !== READY_FIGURES.game
    : !Object.values(READY_FIGURES).some((each) => isSame(each.puzzle, puzzle));
  if (!isChosen || ready === READY_FIGURES.leetcode) return ready;
  return { ...ready, puzzle, options: optionsFor(ready, puzzle) };
}

function optionsFor(ready: Figure, puzzle: Written): Written {
  if (ready === READY_FIGURES.exercise && hasLeetCodeRules(puzzle)) return { task: "leetcode" };
  if (ready === READY_FIGURES.attempt && !isLeetCode(puzzle)) {
    return { attempt: temptingRoute(puzzle) };
  }
  // A few steps are only specks on a map of more than two dials.
  if (ready === READY_FIGURES.frozen && puzzle.start?.length !== TWO_DIALS.start.length) {
    return { ...ready.options, show: "tree frontier code" };
  }
  return ready.options;
}

/** The puzzle of a test case as LeetCode writes it: `deadends = ["8888"], target = "0009"`. */
export function leetCodeCase(text: string): Written | undefined {
  const [, list = "", target] = text.match(LEETCODE_CASE) ?? [];
  if (!target) return undefined;
  const deadEnds = list.replace(/[\s",]+/g, " ").trim();
  return { ...LEETCODE_752, target, "dead-ends": deadEnds || undefined };
}

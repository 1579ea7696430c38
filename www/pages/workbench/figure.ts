// A figure is one widget with its attributes: what the form edits and the snippets spell.

import type { WrittenPuzzle } from "../../engine/types.js";

export type Attributes = Record<string, string | undefined>;

export interface Figure {
  widget: keyof typeof TAGS;
  puzzle: Attributes;
  options: Attributes;
}

export const TAGS = {
  lock: "open-the-lock",
  search: "open-the-lock-search",
  exercise: "open-the-lock-exercise",
} as const;

export const SCRIPTS = {
  lock: "open-the-lock-play.js",
  search: "open-the-lock.js",
  exercise: "open-the-lock-exercise.js",
};

export const OPTION_NAMES = {
  lock: ["hints", "optimal", "compact", "route", "attempt"],
  search: ["algorithm", "heuristic", "step", "show", "quiz", "questions", "readonly"],
  exercise: ["task", "language", "answer", "save"],
};

export const DEFAULT_ALGORITHMS = "bfs bidirectional";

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
  game: { widget: "lock", puzzle: { start: "1234", target: "2144" }, options: {} },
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
    puzzle: { start: "1234", target: "2144" },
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
    puzzle: { start: "1234", target: "2144" },
    options: { task: "search" },
  },
} satisfies Record<string, Figure>;

/** An exercise has no puzzle. Its figure keeps one only for the author's next widget. */
export function attributesOf({ widget, puzzle, options }: Figure): Attributes {
  return widget === "exercise" ? options : { ...puzzle, ...options };
}

/** As the functions take it. */
export function writtenPuzzle({ puzzle }: Figure): WrittenPuzzle {
  const { start = "", target = "", digits, swaps, "dead-ends": deadEnds, pins, gears } = puzzle;
  const wheel = digits === "0-9" ? digits : undefined;
  return { start, target, digits: wheel, swaps: swaps !== "off", deadEnds, pins, gears };
}

/** As an address spells them. An attribute with no value is its bare name. */
export function queryOf(attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given as [string, string][]);
  return String(query)
    .replaceAll("%2C", ",")
    .replace(/=(?=&|$)/g, "");
}

function isSame(one: Attributes, other: Attributes): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

export function isKindOf(figure: Figure, ready: Figure): boolean {
  if (figure.widget !== ready.widget || !isSame(figure.options, ready.options)) return false;
  // LeetCode's figures are about that very puzzle, which is then not the plain game.
  const isLeetCode = isSame(figure.puzzle, LEETCODE_752);
  return ready.puzzle === LEETCODE_752 ? isLeetCode : !(isLeetCode && ready === READY_FIGURES.game);
}

/** A ready figure brings a puzzle that suits it, but only LeetCode's replaces one of the author's own. */
export function startFrom(ready: Figure, { puzzle }: Figure): Figure {
  const isOurs = Object.values(READY_FIGURES).some((each) => isSame(each.puzzle, puzzle));
  return isOurs || ready.puzzle === LEETCODE_752 ? ready : { ...ready, puzzle };
}

// The attributes that belong to the search view.

import {
  badOption,
  FLAG,
  keywordOf,
  keywordsOf,
  oneOf,
  spellList,
  TEXT,
} from "../shared/attribute-types.js";
import { readAttributes } from "../shared/attributes.js";
import type { SearchPart, ShownAlgorithm } from "./types.js";

export const ALGORITHMS: ShownAlgorithm[] = ["bfs", "bidirectional", "dfs", "greedy", "astar"];
export const DEFAULT_ALGORITHMS: ShownAlgorithm[] = ["bfs", "bidirectional"];
export const PARTS: SearchPart[] = [
  "controls",
  "map",
  "tree",
  "frontier",
  "code",
  "chart",
  "legend",
];

export const SEARCH_OPTIONS = {
  /**
   * One or two of bfs, bidirectional, dfs, greedy and astar. The default, both, is bfs
   * bidirectional.
   */
  algorithm: { ...TEXT, read: readAlgorithms, spell: spellList },
  /** The estimate for greedy and astar. pairing, the default, is never too high; turns can be. */
  heuristic: oneOf(["pairing", "turns"], "pairing"),
  /** The step to show. Setting it seeks, and the property reads the current step. */
  step: { ...TEXT, type: 'number | "end"', propertyType: "number", read: readStep },
  /**
   * Any of controls, map, tree, frontier, code, chart and legend. By default all but code, with the
   * tree in place of the map for a small search or over three dials.
   */
  show: { ...TEXT, propertyType: "string[]", read: readParts, get: keywordsOf, spell: spellList },
  /** The reader cannot change the dead ends. */
  readonly: FLAG,
  /** A card asks which code is taken next, and which neighbours join, and keeps the score. */
  quiz: FLAG,
  /** With quiz: ask this many questions, from step on, and not until the search ends. */
  questions: { ...TEXT, type: "number", read: readQuestions },
};

function readAlgorithms(text: string | undefined, field: string): ShownAlgorithm[] {
  const names = keywordsOf(text) as ShownAlgorithm[];
  const given = names.join(" ");
  if (given === "" || given === "both") return DEFAULT_ALGORITHMS;
  const unknown = names.find((name) => !ALGORITHMS.includes(name));
  if (!unknown && new Set(names).size < names.length) {
    throw badOption(field, given, { kind: "no-repeats" }, "names that are not repeated");
  }
  if (!unknown && names.length <= 2) return names;
  const allowed = { kind: "one-or-two-of", names: ALGORITHMS } as const;
  throw badOption(field, unknown ?? given, allowed, `one or two of ${ALGORITHMS.join(", ")}`);
}

function readStep(text: string | undefined, field: string): number {
  const step = keywordOf(text);
  if (step === "end") return Number.POSITIVE_INFINITY;
  if (/^\d*$/.test(step)) return Number(step);
  throw badOption(field, step, { kind: "step" }, "a whole number or end");
}

function readParts(text: string | undefined, field: string): SearchPart[] {
  const parts = keywordsOf(text) as SearchPart[];
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw badOption(field, unknown, { kind: "any-of", names: PARTS }, PARTS.join(", "));
  return parts;
}

function readQuestions(text: string | undefined, field: string): number {
  const count = keywordOf(text);
  if (/^(0*[1-9]\d?)?$/.test(count)) return Number(count);
  throw badOption(field, count, { kind: "range", least: 1, most: 99 }, "1-99");
}

export type Options = ReturnType<typeof readOptions>;

/** Throws a `LockError` for a bad value. */
export function readOptions(element: Element) {
  const values = readAttributes(SEARCH_OPTIONS, element);
  const { algorithm: algorithms, heuristic, step, show: parts, quiz: isQuiz } = values;
  const shows = Object.fromEntries(
    PARTS.map((part) => [
      part,
      parts.length ? parts.includes(part) : part !== "code" && part !== "tree",
    ]),
  ) as Record<SearchPart, boolean>;
  const questions = isQuiz ? values.questions : 0;
  // A quiz asks about the frontier.
  shows.frontier ||= isQuiz;
  return {
    algorithms,
    heuristic,
    /** Infinite for `end`. */
    step,
    shows,
    hasDefaultParts: !parts.length,
    isQuiz,
    /** How many a quiz asks; 0 if it goes on until the search ends. */
    questions,
    canEdit: !isQuiz && !values.readonly,
  };
}

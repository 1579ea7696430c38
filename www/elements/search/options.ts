// The attributes that belong to the search view.

import { badOption, choice, isSet, word, words } from "../shared/attributes.js";
import type { Heuristic, SearchPart, ShownAlgorithm } from "./types.js";

const ALGORITHMS: ShownAlgorithm[] = ["bfs", "bidirectional", "dfs", "greedy", "astar"];
const PARTS: SearchPart[] = ["controls", "map", "tree", "frontier", "code", "chart", "legend"];

export interface Options {
  algorithms: ShownAlgorithm[];
  heuristic: Heuristic;
  /** Infinite for `end`. */
  step: number;
  shows: Record<SearchPart, boolean>;
  hasDefaultParts: boolean;
  isQuiz: boolean;
  /** How many a quiz asks; 0 if it goes on until the search ends. */
  questions: number;
  canEdit: boolean;
}

/** Passes over what `checkOptions` refuses. */
export function readOptions(element: Element): Options {
  const known = <Name extends string>(attribute: string, names: Name[]) =>
    words(element, attribute).filter((name): name is Name => names.includes(name as Name));
  const [algorithms, parts] = [known("algorithm", ALGORITHMS), known("show", PARTS)];
  const shows = Object.fromEntries(
    PARTS.map((part) => [
      part,
      parts.length ? parts.includes(part) : part !== "code" && part !== "tree",
    ]),
  ) as Options["shows"];
  const [step, isQuiz] = [word(element, "step"), isSet(element, "quiz")];
  const questions = (isQuiz && Number(word(element, "questions"))) || 0;
  // A quiz asks about the frontier.
  shows.frontier ||= isQuiz;
  return {
    algorithms: algorithms.length ? algorithms.slice(0, 2) : ["bfs", "bidirectional"],
    heuristic: word(element, "heuristic") === "turns" ? "turns" : "pairing",
    step: step === "end" ? Number.POSITIVE_INFINITY : Number(step) || 0,
    shows,
    hasDefaultParts: !parts.length,
    isQuiz,
    questions,
    canEdit: !isQuiz && !isSet(element, "readonly"),
  };
}

/** Throws for the first attribute that `readOptions` would misread. */
export function checkOptions(element: Element): void {
  const algorithms = word(element, "algorithm") === "both" ? [] : words(element, "algorithm");
  const badAlgorithm = algorithms.find(
    (name, index) =>
      index > 1 || algorithms.indexOf(name) < index || !ALGORITHMS.includes(name as ShownAlgorithm),
  );
  if (badAlgorithm) {
    const allowed = { kind: "one-or-two-of", names: ALGORITHMS } as const;
    throw badOption("algorithm", badAlgorithm, allowed, `one or two of ${ALGORITHMS.join(", ")}`);
  }
  const badPart = words(element, "show").find((name) => !PARTS.includes(name as SearchPart));
  if (badPart) throw badOption("show", badPart, { kind: "any-of", names: PARTS }, PARTS.join(", "));
  choice(element, "heuristic", ["pairing", "turns"]);
  const questions = word(element, "questions");
  if (!/^([1-9]\d?)?$/.test(questions)) {
    throw badOption("questions", questions, { kind: "one-of", names: ["1-99"] }, "1-99");
  }
  const step = word(element, "step");
  if (!/^(\d*|end)$/.test(step))
    throw badOption("step", step, { kind: "step" }, "a whole number or end");
}

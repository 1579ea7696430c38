// The reader's program: what is in the editor, on top of their answers to earlier exercises.

import type { Call, Exercise } from "../judge.js";
import type { Part } from "../sandbox/protocol.js";
import { recall } from "../storage.js";
import { joined } from "./joined.js";

export const FUNCTIONS: Record<Exercise, Call> = {
  neighbours: "neighbours",
  search: "fewestMoves",
  route: "route",
  vault: "neighbours",
};

/** The exercise whose answer each one is run with. */
export const BUILDS_ON: Partial<Record<Exercise, Exercise>> = {
  search: "neighbours",
  route: "neighbours",
  vault: "route",
};

/** Read at load, before the editors replace the starter listings. */
const listings = new Map(
  Array.from(document.querySelectorAll<HTMLElement>("pre[data-file]"), (pre) => [
    pre.dataset.file,
    pre.textContent ?? "",
  ]),
);

export function listing(file: string): string {
  return listings.get(file) ?? "";
}

export function hasPassed(exercise: Exercise): boolean {
  return recall(`passed/${exercise}`) !== null;
}

/** The reader's last correct answer, or until there is one, the lesson's. */
function answerTo(exercise: Exercise): string {
  return recall(`passed/${exercise}`) ?? listing(`${exercise}.js`);
}

export function programFor(exercise: Exercise, source: string): Part[] {
  const own = { defines: FUNCTIONS[exercise], source, isInEditor: true };
  const base = BUILDS_ON[exercise];
  return base
    ? [{ defines: FUNCTIONS[base], source: answerTo(base), isInEditor: false }, own]
    : [own];
}

/** Part one as a file for Node, which reads the judge's format. */
export function wholeProgram(): string {
  const answers = (["neighbours", "search", "route"] as const).map((exercise) => ({
    defines: FUNCTIONS[exercise],
    source: answerTo(exercise),
  }));
  return `${listing("main.js")}\n${joined(answers)}`;
}

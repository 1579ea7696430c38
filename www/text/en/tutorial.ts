// The lesson's words that are built at run time. `Backticks` hold code.

import type { SomeWording } from "../errors.js";
import { grouped, plural } from "../language.js";

const count = (number: number, noun: string) => plural(number, noun, grouped(number));

const text = {
  done: (step: string) => `${step} (done)`,
  notLoaded: "This part loads when you scroll to it.",
  loading: "Loading…",
  cannotLoad: "This part could not be loaded. Check your connection, and reload the page.",
  moves: { S1: "swap", U1: "dial 1 up", D1: "dial 1 down", U2: "dial 2 up", D2: "dial 2 down" },
  neighboursOf: (code: string) => `The neighbours of ${code}`,
  sum: (swaps: number, turns: number, plain: number) =>
    `${plural(swaps, "swap")} + ${plural(turns, "turn")} = ${plural(swaps + turns, "move")}. Without swaps it takes ${plain}.`,
  wallIn:
    "Now the start or the target is itself a dead end, so no search runs. Clear it, and wall the target in instead.",
  truth: (moves: number | null): string =>
    moves === null ? "The truth is that there is no route." : `The truth is ${moves}.`,

  testFile: (cases: number) => `The test file: ${count(cases, "case")}.`,
  ownInput: (cases: number) => `Your own input: ${count(cases, "case")}.`,
  tooLarge: "That is over the limit of 4 MB. The open-the-lock command takes larger inputs.",
  emptyFile: "That file is empty. If a program wrote it, look in the terminal for an error.",
  badEncoding:
    "That text has a zero byte, so it may be UTF-16 without a byte-order mark. Save it as UTF-8.",
  unreadable: "That file could not be read.",
  allRight: (cases: number) => `Correct: ${grouped(cases)} of ${count(cases, "case")}.`,
  extra: (cases: number, answers: number) =>
    `Every case is right, but your output has ${count(answers, "answer")} for ${count(cases, "case")}.`,
  unexplained: [
    "Wrong on this case",
    "The answers alone do not show why. Work through this case by hand.",
  ] as [string, string],
  wrong: (number: number, start: string, target: string, optimal: number, given?: string) =>
    `Case ${grouped(number)}, ${start} to ${target}: ${given === undefined ? "your output ends before it. The" : `you printed “${given}”, but the`} answer is ${optimal}.`,
  score: (right: number, cases: number) => `${grouped(right)} of ${count(cases, "case")} right.`,
  /** The engine's own message for a 0 names a setting that this page does not have. */
  errors: {
    "bad-digit": ({ field, value }) => `${field} “${value}” may only hold the digits 1 to 9`,
  } as SomeWording,
};

export type Text = typeof text;
export default text;

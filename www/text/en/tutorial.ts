// The lesson's words that are built at run time. `Backticks` hold code.

import type { SomeWording } from "../errors.js";
import { grouped, plural } from "../language.js";

const count = (number: number, noun: string) => plural(number, noun, grouped(number));

const text = {
  done: (step: string) => `${step} (done)`,
  moves: { S1: "swap", U1: "dial 1 up", D1: "dial 1 down", U2: "dial 2 up", D2: "dial 2 down" },
  neighboursOf: (code: string) => `The neighbours of ${code}`,
  sum: (swaps: number, turns: number, plain: number) =>
    `${plural(swaps, "swap")} + ${plural(turns, "turn")} = ${plural(swaps + turns, "move")}. Without swaps it takes ${plain}.`,
  truth: (moves: number | null): string =>
    moves === null ? "The truth is that there is no route." : `The truth is ${moves}.`,

  editor: (name: string) => `Your code for ${name}`,
  reset: "Start over",
  restore: "Bring my code back",
  unsaved: "This browser is not keeping your code. Copy it before you leave.",
  tooLong: (limit: number) => `The editor holds ${grouped(limit)} characters at most.`,
  running: "Running…",
  line: (line: number) => `Line ${line}`,
  stoppedHere: "It was stopped here.",
  faults: {
    syntax: {
      name: "JavaScript cannot read this",
      advice:
        "Look at this line, and just before it, for a bracket, quote or comma too few or too many. A new variable begins with `let` or `const`.",
    },
    unclosed: {
      name: "A bracket is never closed",
      advice:
        "The code ends while a `{`, `(` or `[` is still open. Put the cursor beside each one, and its partner lights up.",
    },
    wide: {
      name: "JavaScript cannot read this",
      advice: "That is a curly quote, or punctuation from another script. Type the plain one.",
    },
    unknownName: {
      name: "JavaScript does not know this name",
      advice:
        "Check its spelling and its capitals: `neighbours` has a u. A variable must first be made with `let` or `const`, and is known only inside the `{ }` where it was made.",
    },
    unchangeable: {
      name: "This cannot be changed",
      advice:
        "A `const` keeps its first value, so use `let` for one that changes. Nor can a digit be changed inside a string: make a new code instead.",
    },
    recursion: {
      name: "A function calls itself without end",
      advice: "Nothing in this lesson needs to call itself. Use a loop.",
    },
    thrown: {
      name: "Your code threw an error",
      advice:
        "Something on that line is not what the code takes it for. Check each name, and print the values just before it with `console.log`.",
    },
    absent: {
      name: "The function is missing",
      advice: "Keep its first line as it was given, so that the lesson can call it by name.",
    },
    endless: {
      name: "This loop does not end",
      advice: "It ran far longer than this lock needs. Does each round bring it nearer to its end?",
    },
    flood: {
      name: "Too much was printed",
      advice: "Your code was stopped. Look for a `console.log` inside a loop that never ends.",
    },
    timeout: {
      name: "Your code took too long",
      advice: "It gave no answer in five seconds, and was stopped.",
    },
    blocked: {
      name: "Your code could not be started",
      advice:
        "This browser, or this site’s security policy, does not allow the worker that runs it.",
    },
  },
  traps: {
    assignment: "One `=` stores a value. To compare, write `===`.",
    forIn: "On an array, `in` gives the positions 0, 1, 2… For the items, write `of`.",
    uncalled: "It takes round brackets to call this: `shift()`, `push(x)`.",
    dotted: "To look up the code that a variable holds, use square brackets: `depth[next]`.",
    misspelt: "It is spelt `length`.",
  },
  onlyWaste: "The answer is right, but the search does work twice.",
  returned: "It returned",
  missing: "Missing",
  notNeighbour: "not a neighbour",
  fewest: (optimal: number) => `It should be ${optimal}.`,
  yours: (moves: number) => `Yours: ${plural(moves, "move")}`,
  shortest: (moves: number) => `Shortest: ${plural(moves, "move")}`,
  play: "Play the moves",
  printed: "Your code printed",
  dropped: (lines: number) => `…and ${count(lines, "more line")}`,
  passed: (cases: number) => `Correct, on all ${cases} cases`,
  took: (codes: number) => `On the last, your search took ${count(codes, "code")} from its queue.`,
  ranWith: (name: string, isOwn: boolean) =>
    isOwn
      ? `It ran with your own \`${name}\`.`
      : `It ran with the lesson’s \`${name}\`, until yours is correct.`,
  download: "Download my program",
  yesterday: "This is yesterday’s vault, opened by your code.",
  today: "This is today’s vault, opened by your code.",
  toVault: "Go to today’s vault",
  spoil: "Run my code on it",

  testFile: (cases: number) => `The test file: ${count(cases, "case")}.`,
  ownInput: (cases: number) => `Your own input: ${count(cases, "case")}.`,
  tooLarge: "That is over the limit of 4 MB. The open-the-lock command takes larger inputs.",
  emptyFile: "That file is empty. If a program wrote it, look in the terminal for an error.",
  unreadable: "That file could not be read.",
  allRight: (cases: number) => `Correct: ${grouped(cases)} of ${count(cases, "case")}.`,
  extra: (cases: number, answers: number) =>
    `Every case is right, but your output has ${count(answers, "answer")} for ${count(cases, "case")}.`,
  likely: (name: string) => `Likely mistake: ${name.charAt(0).toLowerCase()}${name.slice(1)}`,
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

// The words of <open-the-lock-exercise>, apart from its advice. `Backticks` hold code.

import { grouped, plural } from "../language.js";
import { count } from "./common.js";

const text = {
  languages: { javascript: "JavaScript", python: "Python" },
  editor: (name: string) => `Your code for ${name}`,
  check: "Check my code",
  keys: "Ctrl+Enter checks. Esc, then Tab, leaves the editor.",
  indent: { more: "Indent", less: "Indent less" },
  reveal: "Show an answer",
  useAnswer: "Copy it into my editor",
  reset: "Start over",
  restore: "Bring my code back",
  unsaved: "This browser is not keeping your code. Copy it before you leave.",
  tooLong: (limit: number) => `The editor holds ${grouped(limit)} characters at most.`,
  result: "Result",
  waiting: "Your code will be tried on many locks, smallest first. What it does will show here.",
  running: "Running…",
  python: { fetching: "Downloading Python (14 MB)…", starting: "Starting Python…" },

  line: (line: number) => `Line ${line}`,
  stopped: "It was stopped: too much work.",
  wrong: "Wrong on this case",
  smallest: "This is the smallest case that fails.",
  seeDeparture:
    "The cause is not certain. Below is the first step that differs from breadth-first search.",
  orderIsSound:
    "The cause is not certain. The order in which it took its codes is sound, as the steps below show.",
  ownMoves:
    "Your code never calls the `neighbours` that it is given, so its steps cannot be shown.",
  tip: (name: string) => `Tip: ${name.toLowerCase()}.`,
  returned: "It returned",
  missing: "Missing",
  notNeighbour: "not a neighbour",
  fewest: (optimal: number) => `It should be ${optimal}.`,
  wall: (code: string) => `There is no route: these dead ends wall ${code} in`,
  deadStart: "There is no route: the start is a dead end",
  yours: (moves: number) => `Yours: ${plural(moves, "move")}`,
  shortest: (moves: number) => `Shortest: ${plural(moves, "move")}`,
  play: "Play the moves",
  printed: "Your code printed",
  dropped: (lines: number) => `…and ${count(lines, "more line")}`,
  passed: (cases: number) => `Correct, on all ${count(cases, "case")}`,
  took: (codes: number) => `On the last, your search took ${count(codes, "code")}.`,
  ranWith: {
    own: (name: string) => `It ran with your own \`${name}\`.`,
    lessons: (name: string) => `It ran with the lesson’s \`${name}\`.`,
    instead: (name: string) =>
      `Your own \`${name}\` did not work here, so it ran with the lesson’s.`,
  },
  yesterday: "This is yesterday’s vault, opened by your code.",
  today: "This is today’s vault, opened by your code.",
  spoil: "Run my code on today’s vault",

  replay: {
    title: (start: string, target: string) => `Step by step, from ${start} to ${target}`,
    yours: "Your search",
    model: "Breadth-first",
    slider: "Step",
    back: "Previous step",
    forward: "Next step",
    waiting: "found",
    taken: "taken",
    current: "this step",
    step: (step: number) => `Step ${step}.`,
    takes: (code: string) => `Yours takes ${code}.`,
    takesAndFinds: (code: string, found: string[]) =>
      `Yours takes ${code}, which leads to ${found.join(", ") || "no new code"}.`,
    over: "Yours takes no more codes.",
    repeated: (code: string, _due: string) => `Yours takes ${code}, which it has taken before.`,
    unfound: (code: string, _due: string) => `Yours takes ${code}, which no step has led to.`,
    tooDeep: (code: string, due: string) =>
      `Yours takes ${code} while ${due}, which is nearer to the start, still waits.`,
    ended: (_code: string, due: string) =>
      `Yours takes no more codes. Breadth-first search goes on with ${due}.`,
  },

  download: "Download my program",
  noDownload: "No file? This frame may forbid downloads. Copy the text instead.",
  /** The comments of a download. */
  script: {
    credits: {
      title: "Who wrote what, as this browser recorded it:",
      own: "the reader's. The answer was not revealed.",
      revealed: "the reader's. The answer was revealed.",
      unknown: "the reader's. There is no record of whether the answer was revealed.",
      lessons: "the lesson's.",
      missing: "not in this file. A check supplies it; to run the file, add your own.",
      rest: "The starter code, and the regions marked like this one: the lesson's.",
    },
    usage: {
      neighbours: "Reads codes, and prints the neighbours of each:",
      search: "Reads a count, then that many pairs of codes:",
      route:
        "Reads a count, then that many pairs of codes, and prints each route's moves as a number:",
      vault: "Reads four-dial codes, and prints the neighbours of each, under the groups below:",
      leetcode: 'Reads cases as LeetCode writes them, such as ["0201","0101"] and then "0202":',
    },
    ownPrinting: "What your own code prints stays out of the answers.",
    ownTests: "As in the page, your own tests under `if __name__ == ...` do not run.",
  },
  /** For each `@name` in www/elements/exercise/listings. */
  comments: {
    turnDown: "1. Turn dial i down as well.",
    wrap: "2. Wrap: 9 goes up to 1, 1 down to 9.",
    swap: "3. Swap each dial with the next one.",
    whileWaiting: "While any code is waiting:",
    take: "take the code at the front.",
    eachNeighbour: "For each of its neighbours:",
    ifUnseen: "if it is unseen:",
    giveDepth: "its depth is the code's plus 1;",
    ifTarget: "if it is the target, return that;",
    enqueue: "add it to the back.",
    noRoute: "There is no route.",
    noteParent: "1. If next is unseen, note that code is",
    noteOtherParent: "1. If other is unseen, note that code is",
    noteParentToo: "   its parent, and add it to the queue.",
    walkBack: "2. Follow the parents from the target",
    walkBackToo: "   until null, keeping each code.",
    walkBackToEmpty: '   until "", keeping each code.',
    turnGroups: "This turns each dial alone. Use groups.",
    fromZeros: 'Return the fewest turns from "0000" to target.',
    oneTurn: "One dial turns at a time. 9 is next to 0.",
    neverDead: "The lock may never show one of the deadends.",
  },
};

export type Text = typeof text;
export default text;

// A name and a remedy for each mistake that the judge can find. `Backticks` hold code.

import type { Exercise, Mistake } from "../lesson-names.js";

/** What the judge saw. */
export interface Seen {
  exercise: Exercise;
  start: string;
  /** The codes that show the mistake. */
  evidence: string[];
}

export interface MistakeText {
  name: string;
  /** For JavaScript in the editor, where the judge sees how it went wrong. */
  editor?(seen: Seen): string;
  /** For any language, where it has only the answers. */
  checker?: string;
}

const mistakes: Record<Mistake, MistakeText> = {
  unfinished: {
    name: "The output ends early",
    checker:
      "If it crashed on this case, the terminal shows why. If it never finished, check that each code is marked as it joins the queue.",
  },
  surplus: {
    name: "More is printed than the answers",
    checker:
      "There are more numbers than cases. Print one for each case, and not the count or the codes.",
  },
  notAList: {
    name: "Not an array of codes",
    editor: ({ exercise }) =>
      exercise === "route"
        ? 'Return an array of strings, such as `["37", "36"]`. Look for a missing `return`, or for a walk back that keeps the `null` beyond the start.'
        : 'Return an array of strings, such as `["47", "27"]`. Look for a missing `return`, or for numbers or arrays where strings should be.',
  },
  notANumber: {
    name: "Not a whole number",
    editor: () =>
      "Return the target’s depth. `undefined` means a missing `return`, or a depth read before it was set. `NaN` means that 1 was added to one.",
    checker:
      "Print just the number for each case, on a line of its own: no prompt, label or route.",
  },
  notACode: {
    name: "That is not a code",
    editor: ({ evidence }) =>
      `\`${evidence}\` is not made of digits. \`NaN\` or \`undefined\` in it comes from reading a dial that is not there. Go by \`code.length\`, and remember that there is one swap fewer than there are dials.`,
  },
  wrongLength: {
    name: "A dial was gained or lost",
    editor: ({ start, evidence }) =>
      `\`${evidence}\` is not as long as \`${start}\`. Digits in a code are text, so \`"3" + 1\` is \`"31"\`: use \`Number\` first. And a swap must stop before the last dial.`,
  },
  noWrap: {
    name: "The dial does not wrap",
    editor: () => "A dial is round. Up from 9 is 1, and down from 1 is 9.",
    checker: "Up from 9 is 1, and down from 1 is 9, each in one move.",
  },
  zero: {
    name: "A dial shows 0",
    editor: ({ evidence }) =>
      `This lock has no 0, so it cannot show \`${evidence}\`. Down from 1 is 9, and up from 9 is 1. An \`if\` is safer here than \`%\`.`,
    checker: "This lock has no 0, so 9 and 1 are next to each other. Look for a `% 10`.",
  },
  endsSwapped: {
    name: "The ends are swapped",
    editor: ({ evidence }) =>
      `\`${evidence}\` swaps the first dial with the last. Only dials that stand side by side can swap: \`i\` with \`i + 1\`.`,
    checker: "The first and last dials are not neighbours, and cannot swap.",
  },
  farSwap: {
    name: "Distant dials are swapped",
    checker: "Only dials that stand side by side can swap.",
  },
  swapsForgotten: {
    name: "Swaps are forgotten",
    editor: ({ exercise, start, evidence }) =>
      `Swapping two dials is a move too: it turns \`${start}\` into \`${evidence}\`. Put each digit in the other’s place, with ${exercise === "vault" ? "`swapped`" : "`withDigit` twice"}.`,
    checker: "Swapping two dials that stand side by side is a move too.",
  },
  swapMissing: {
    name: "One swap is missing",
    editor: ({ evidence }) =>
      `Some swaps are there, but not the one that gives \`${evidence}\`. Check where that loop starts and stops.`,
    checker: "The last two dials can swap too. Check where that loop stops.",
  },
  turnMissing: {
    name: "A turn is missing",
    editor: ({ start, evidence }) =>
      `One turn takes \`${start}\` to \`${evidence}\`, which is not in your array. Every dial that can turn, turns both up and down.`,
    checker: "Every dial, from the first to the last, turns both up and down.",
  },
  pinTurned: {
    name: "A pinned dial turns",
    editor: ({ evidence }) =>
      `\`${evidence}\` turns a dial that is in no group. Loop over \`groups\`, not over the dials.`,
  },
  gearSplit: {
    name: "A geared dial turns alone",
    editor: ({ evidence }) =>
      `\`${evidence}\` turns only part of a group. Turn each of its dials, carrying the result from one to the next, and only then keep the code.`,
  },
  notOneMove: {
    name: "That is not one move",
    editor: ({ start, evidence }) =>
      `No move takes \`${start}\` to \`${evidence}\`. Begin each call with an empty array, and each neighbour afresh from \`code\`. In a swap, move both digits.`,
  },
  sameCode: {
    name: "The start is the target",
    editor: () =>
      "This lock is open already, with no moves made. A search that looks only at neighbours never notices. Deal with it before the loop.",
    checker: "When the start is the target, the answer is 0. Test for that before the loop.",
  },
  leftovers: {
    name: "The last search is left over",
    editor: () =>
      "The same call was right a moment ago. Make the queue and the marks inside the function, so that each search starts clean.",
    checker: "The case before is the same, and was right. Empty the queue and the marks each time.",
  },
  stuck: {
    name: "The search never leaves the start",
    editor: ({ start }) =>
      `It asked for the neighbours of \`${start}\`, and of no other code. Does \`next\` join the queue? Does each round take a new code with \`shift()\`, and pass that to \`neighbours\`? Does it give up only after the loop?`,
  },
  unmarked: {
    name: "The search goes round in circles",
    editor: ({ start }) =>
      `It took \`${start}\` twice. Skip every neighbour that is seen, the start too. Test with \`=== undefined\`, since \`!\` takes 0 and \`null\` for unseen.`,
  },
  markedLate: {
    name: "Codes are marked too late",
    editor: ({ evidence }) =>
      `\`${evidence}\` was taken twice: it joined the queue again while it was waiting. On a large lock that snowballs. Mark a code as it joins, not as it leaves.`,
    checker:
      "A depth may be overwritten while its code waits. Mark a code as it joins the queue, not as it leaves.",
  },
  stack: {
    name: "A stack, not a queue",
    editor: () =>
      "It took a newer code while older ones were waiting, and so found a long route first. Add with `push`, and take with `shift`, not `pop`.",
    checker:
      "Some answers are far too large. Take the oldest code, not the newest, and print its depth, not how many codes were taken.",
  },
  countsCodes: {
    name: "It counts codes, not moves",
    editor: () =>
      "That is how many codes the search took. Many share one depth, so a single counter will not do. Each code’s depth is its finder’s plus 1.",
  },
  offByOne: {
    name: "Off by one",
    editor: () =>
      "The start has depth 0, and each code’s depth is its finder’s plus 1. Return the target’s depth, not its finder’s.",
    checker: "Count moves, not codes. The start has depth 0, and the answer is the target’s depth.",
  },
  gaveUp: {
    name: "No route was found",
    editor: ({ exercise }) =>
      exercise === "search"
        ? "There is one. Does each unseen neighbour get a depth, and join the queue? And once the target is found, is its depth returned?"
        : "There is one. Does each unseen neighbour get a parent, and join the queue? And does the walk back keep each code that it passes?",
    checker: "Every code can be reached. Check that each unseen neighbour joins the queue.",
  },
  wrongCount: {
    name: "The count is wrong",
    editor: () => "Each code’s depth is one more than the depth of the code that found it.",
    checker: "Print the neighbours of this start, and compare them with the moves of the lock.",
  },
  slow: {
    name: "Too slow for a larger lock",
    editor: () =>
      "It is right on the small locks. Does it look through a whole array to tell whether a code is seen? An object answers at once, however many codes it holds.",
  },
  endlessWalk: {
    name: "It finds the target, but never returns",
    editor: () =>
      "Each round of the walk back must step with `code = parent[code]`. If it does, the parents may run in a ring. Set `parent[next] = code` only while `parent[next] === undefined`, so that the start keeps its `null`.",
  },
  backwards: {
    name: "The route is backwards",
    editor: () =>
      "Parents lead from the target to the start. Add each code at the front with `unshift`, or `reverse` the array at the end.",
  },
  endMissing: {
    name: "An end is missing",
    editor: ({ start, evidence }) =>
      `The route must ${evidence[0] === start ? "begin" : "end"} with \`${evidence}\`. Keep each code before you step to its parent, and stop at \`null\` without keeping it.`,
  },
  jump: {
    name: "The route jumps",
    editor: ({ evidence: [from, to] }) =>
      `No move takes \`${from}\` to \`${to}\`. A code’s parent is the code that found it, and the route holds only the target’s chain of parents.`,
  },
  tooLong: {
    name: "There is a shorter route",
    editor: () =>
      "This one opens the lock, but wastes moves. Set a code’s parent once, when it is first found.",
  },
};

export default mistakes;

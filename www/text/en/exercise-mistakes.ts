// A name and a remedy for each mistake that the grader can find in the editor. `Backticks` hold code.

import type { Diagnosis } from "../diagnosis.js";
import type { Mistake } from "../lesson-names.js";

/** Only the tutorial's checker finds the rest. */
type InEditor = Exclude<Mistake, "unfinished" | "surplus" | "blankLines">;
export type Mistakes = Record<InEditor, Diagnosis> & Partial<Record<Mistake, Diagnosis>>;

const GAVE_UP: Record<string, string> = {
  search:
    "Does each unseen neighbour get a depth, and join the queue? And once the target is found, is its depth returned?",
  route:
    "Does each unseen neighbour get a parent, and join the queue? And does the walk back keep each code that it passes?",
};

const mistakes: Mistakes = {
  returnsNothing: ({ by }) => [
    "It returned nothing",
    `It gave back ${by("`undefined`", "`None`")}. Does every way out of the function have a \`return\`, with a value that has been set?`,
  ],
  notAList: ({ by }) => [
    `Not ${by("an array", "a list")} of codes`,
    `Return ${by("an array", "a list")} that holds only strings, such as \`["37", "36"]\`.`,
  ],
  notANumber: () => ["Not a whole number", "Return the fewest moves, as a number."],
  notACode: ({ evidence, by }) => [
    "That is not a code",
    `\`${evidence}\` is not made of the digits 1 to 9 alone.${by(" If it holds `NaN` or `undefined`, was a dial read that is not there?", "")}`,
  ],
  pastTheEnd: ({ evidence }) => [
    "A dial is read that is not there",
    `Every true neighbour is there, but so is \`${evidence}\`. Does a loop go past the last dial?`,
  ],
  wrongLength: ({ start, evidence }) => [
    "A dial was gained or lost",
    `\`${evidence}\` is not as long as \`${start}\`. Check the pieces that it was joined from.`,
  ],
  digitIsText: ({ evidence, by }) => [
    "A digit is still text",
    `\`${evidence}\` has a 1 written after a digit, not added to it. Use ${by("`Number`", "`int`")} first.`,
  ],
  noWrap: () => [
    "The dial does not wrap",
    "A dial is round. Up from 9 is 1, and down from 1 is 9.",
  ],
  zero: () => ["A dial shows 0", "This lock has no 0. Down from 1 is 9, and up from 9 is 1."],
  endsSwapped: () => [
    "The ends are swapped",
    "The first dial does not swap with the last. Only dials that stand side by side can swap: `i` with `i + 1`.",
  ],
  farSwap: () => [
    "Distant dials are swapped",
    "Only dials that stand side by side can swap: `i` with `i + 1`.",
  ],
  swapsForgotten: () => [
    "Swaps are forgotten",
    "Swapping two dials that stand side by side is a move too: it turns `37` into `73`. Put each digit in the other’s place.",
  ],
  swapMissing: () => [
    "A swap is missing",
    "Every two dials that stand side by side can swap, from the first pair to the last. Where does that loop start and stop?",
  ],
  swapOverwrites: ({ start, evidence }) => [
    "A swap loses a digit",
    `\`${evidence}\` has one digit of \`${start}\` copied over the other. Are both digits read before either is written?`,
  ],
  turnMissing: () => ["A turn is missing", "Every dial that can turn, turns both up and down."],
  pinTurned: ({ evidence }) => [
    "A pinned dial turns",
    `\`${evidence}\` turns a dial that is in no group. Turn only the dials that \`groups\` lists.`,
  ],
  gearSplit: ({ evidence }) => [
    "A geared dial turns alone",
    `\`${evidence}\` turns only part of a group. Turn each of its dials, carrying the result from one to the next, and only then keep the code.`,
  ],
  notOneMove: ({ start, evidence }) => [
    "That is not one move",
    `No single move takes \`${start}\` to \`${evidence}\`. Is each neighbour made afresh from \`code\`?`,
  ],
  sameCode: () => [
    "The start is the target",
    "The other cases so far are right. This lock is open already, with no moves made, so deal with it before the loop.",
  ],
  leftovers: () => [
    "The last search is left over",
    "The same call was right a moment ago. Are the queue and the marks made afresh for each search?",
  ],
  stuck: ({ start }) => [
    "The search never leaves the start",
    `It asked for the neighbours of \`${start}\`, and of no other code. Does an unseen neighbour join the queue? Does each round pass a new code to \`neighbours\`? Does it give up only after the loop?`,
  ],
  neverMarks: ({ task }) => [
    task === "route" ? "Found codes still count as unseen" : "The search goes round in circles",
    task === "route"
      ? "Codes join the queue again, though they were found and taken before. Give a code its parent, or mark it, as it joins, and skip any code that has one."
      : "Codes join the queue again, though they were found and taken before. Mark a code as it joins, and skip any code that is marked.",
  ],
  startUnmarked: ({ by }) => [
    "The start counts as unseen",
    `The search finds its start again. Is the start marked before the loop? Does the test for a mark take ${by("0 or `null`", "0 or `None`")} for no mark?`,
  ],
  markedLate: () => [
    "Codes are marked too late",
    "A code that is waiting still counts as unseen, so it is found again. That wastes work, and can overwrite its depth or its parent. Mark a code as it joins the queue, not as it leaves.",
  ],
  stack: ({ by }) => [
    "A stack, not a queue",
    `It always takes one of the newest codes, while older ones wait, and so finds a long route first. A queue adds at one end and takes from the other, as ${by("`push` and `shift`", "`append` and `popleft`")} do.`,
  ],
  firstMeeting: () => [
    "The two searches meet too soon",
    "The sides take turns after every code. Half way through a layer a side holds two depths, so the first meeting may be on a longer route. Finish the layer before you change sides.",
  ],
  countsCodes: () => [
    "It counts codes, not moves",
    "Every answer follows how many codes the search took. Many share one depth, so a single counter will not do. Each code’s depth is its finder’s plus 1.",
  ],
  offByOne: () => [
    "Off by one",
    "Every answer is out by exactly one. Does the start have depth 0? Is it the target’s own depth that is returned?",
  ],
  countNeverGrows: () => [
    "The count never grows",
    "The answer is the same however far the target is. A neighbour’s depth is one more than the depth of the code that found it.",
  ],
  gaveUp: ({ task }) => [
    "No route was found",
    `But the target can be reached. ${GAVE_UP[task] ?? ""}`,
  ],
  backwards: () => [
    "The route is backwards",
    "It leads from the target to the start. Reverse it before you return it.",
  ],
  endMissing: ({ evidence }) => [
    "An end is missing",
    `The route is whole but for \`${evidence}\`. It must hold both the start and the target.`,
  ],
  jump: ({ evidence }) => [
    "The route jumps",
    `No move takes \`${evidence[0]}\` to \`${evidence[1]}\`. Is each code’s parent the code that found it? Does the route hold only the target’s chain of parents?`,
  ],
  tooLong: () => [
    "There is a shorter route",
    "This one opens the lock, but not in the fewest moves. Compare the two below.",
  ],
};

export default mistakes;

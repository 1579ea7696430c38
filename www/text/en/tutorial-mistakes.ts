// What the checker can tell from a program's answers alone. `Backticks` hold code.

import type { Mistake } from "../lesson-names.js";

const mistakes: Partial<Record<Mistake, [name: string, advice: string]>> = {
  unfinished: [
    "The output ends early",
    "If the program crashed, the terminal shows why. Note that the test file has a blank line between cases.",
  ],
  surplus: [
    "More is printed than the answers",
    "There are more words than cases. Print one number for each case, and nothing else.",
  ],
  blankLines: [
    "Blank lines are read as codes",
    "The input has a blank line between cases, and your answers fall out of step at each. Read it word by word, or skip the blank lines.",
  ],
  notANumber: [
    "Not a plain whole number",
    "Print just the number for each case, on a line of its own: no decimal point, prompt, label or route.",
  ],
  noWrap: ["The dial does not wrap", "Up from 9 is 1, and down from 1 is 9, each in one move."],
  zero: [
    "A dial shows 0",
    "This lock has no 0, so 9 and 1 are next to each other. Look for a `% 10`.",
  ],
  endsSwapped: [
    "The ends are swapped",
    "The first and last dials are not neighbours, and cannot swap.",
  ],
  farSwap: ["Distant dials are swapped", "Only dials that stand side by side can swap."],
  swapsForgotten: [
    "Swaps are forgotten",
    "Swapping two dials that stand side by side is a move too.",
  ],
  swapMissing: [
    "A swap is missing",
    "The last two dials can swap too. Check where that loop stops.",
  ],
  turnMissing: [
    "A turn is missing",
    "Every dial, from the first to the last, turns both up and down.",
  ],
  sameCode: [
    "The start is the target",
    "Every other case is right. When the start is the target, the answer is 0. Test for that before the loop.",
  ],
  leftovers: [
    "The same case has two answers",
    "The case before is the same, and was right. Are the queue and the marks emptied each time?",
  ],
  offByOne: [
    "Off by one",
    "Every answer is out by exactly one. The start has depth 0, and the answer is the target’s depth.",
  ],
  gaveUp: [
    "No route was found",
    "Your program says that there is none, but on this lock every code can be reached.",
  ],
};

export default mistakes;

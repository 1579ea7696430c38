import { common, count, moves } from "./common.js";

const dials = ([first, ...rest]: number[]) =>
  rest.length ? `dials ${first} ${rest[1] ? "to" : "and"} ${rest.at(-1)}` : `dial ${first}`;

const text = {
  ...common,
  lock: "Combination lock",
  moves: "Moves",
  optimal: "Optimal",
  target: "Target",
  deadEnds: "Dead ends",
  pinned: "pinned",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  solution: "Show solution",
  rewind: "Rewind",
  showMe: "Show me",
  copy: "Copy moves",
  previous: "Previous move",
  next: "Next move",
  step: "Step",
  retry: "Try again",
  tryFor: (optimal: number) => `Try for ${optimal}`,
  review: "Review",
  reviewShown: "The review is open, below the lock.",
  route: "Shortest route",
  best: "best",
  wasted: "wasted",
  backward: "backward",
  keys: {
    turn: "turn",
    choose: "choose",
    swap: "swap",
    undo: "undo",
    redo: "redo",
    restart: "restart",
    hint: "hint",
    thread: "thread",
  },
  dial: (dial: number) => `Dial ${dial}`,
  reading: (digit: string, wanted: string, isPinned: boolean, gearedTo?: number[]) =>
    `${digit}, ${digit === wanted ? "matches the target" : `target ${wanted}`}${
      isPinned ? ", pinned" : gearedTo ? `, geared to dial ${gearedTo.join(" and dial ")}` : ""
    }`,
  control: (kind: string, dial: number) =>
    kind === "S"
      ? `Swap ${dials([dial, dial + 1])}`
      : `Dial ${dial} ${kind === "U" ? "up" : "down"}`,
  move: (kind: string, moved: number[]) =>
    kind === "S" ? `Swap ${dials(moved)}` : `Turn ${dials(moved)} ${kind === "U" ? "up" : "down"}`,
  sentence: (words: string) => `${words}.`,
  moved: (action: string, code: string, made: number) => `${action}: ${code}. ${moves(made)} made.`,

  rules: {
    goal: "Match the target in the fewest moves.",
    turn: "Arrows turn a dial.",
    turnOrSwap: "Arrows turn a dial, and ⇄ swaps two digits.",
    pins: "A pinned dial cannot turn.",
    gears: "Geared dials turn together.",
    deadEnds: "Avoid the dead ends.",
    maze: "Reach the tick in the fewest moves. Tap beside the dot, or swipe.",
    walls: "Dark squares are dead ends.",
    mirror: "The ring is a swap.",
  },
  howToTurn: (digit: string) => `To turn the ${digit}, use its arrows.`,
  howToPlan: (digit: string) => `To plan where the ${digit} will go, choose a target.`,
  spent: (optimal: number) =>
    `The optimal ${optimal} is used up. Carry on, or undo and look for a shorter way.`,
  blocked: (code: string) => `${code} is a dead end, so the lock will not go there.`,
  isPinned: (dial: number) => `Dial ${dial} is pinned, so it cannot turn.`,
  swapOut: "Swap its digit to a dial that can.",
  notCounted: "No move was counted.",
  copied: "Your moves are copied:",
  uncopied: "Select your moves to copy them:",
  comesNext: (move: string) => `Next: ${move}.`,
  stepFails: (step: number) => `Step ${step} fails.`,
  stopsShort: "The route ends here, short of the target.",

  picked: (digit: string, dial: number) =>
    `Picked the ${digit} on dial ${dial}. Choose its target: press Space on that dial.`,
  unpicked: "No digit is picked.",
  joinTo: (dial: number, wanted: string) => `Join to target ${wanted}, on dial ${dial}`,
  removeThread: (dial: number, wanted: string) => `Remove the thread to ${wanted}, on dial ${dial}`,
  threadRemoved: "The thread is removed.",
  thread: (digit: string, from: number, end: string, to: number, turns: number) =>
    `Thread from the ${digit} on dial ${from} to the ${end} on dial ${to}: ${
      turns ? `${Math.abs(turns)} ${turns > 0 ? "up" : "down"}` : "no turns"
    }.`,

  opened: (made: number) => `Opened in ${moves(made)}.`,
  won: (made: number, optimal: number) =>
    `Opened in ${moves(made)}${made === optimal ? ", the optimal count!" : `. It can be done in ${optimal}.`}`,
  helped: "With help.",
  optimum: (swaps: number, turns: number) =>
    `A shortest route: ${count(swaps, "swap")} and ${count(turns, "turn")}.`,
  lines: " Each line follows one digit.",
  mapLines: " It is green, and yours is orange.",
  noMistake: "Every move was on a shortest route.",
  firstMistake: (number: number, code: string, played: string, better: string) =>
    `The first slip was move ${number}, at ${code}: “${played}”. “${better}” was better.`,
  retryFrom: (number: number) => `Retry from move ${number}`,
  yourMoves: (made: number) => `Your ${moves(made)}`,
};

export default text;
export type Text = typeof text;

import type { Journey, Reason } from "#wasm/open_the_lock.js";
import { common, count, moves } from "./common.js";

/** A digit's journey, with the digit, the target over it now, and the one that it ends as. */
export interface DigitJourney extends Journey {
  digit: string;
  own: string;
  end: string;
}

const dials = ([first, ...rest]: number[]) =>
  rest.length ? `dials ${first} ${rest[1] ? "to" : "and"} ${rest.at(-1)}` : `dial ${first}`;

/** Each must fit two lines of a phone. src/game/advice.rs says when each is true. */
const reasons: Record<Reason, (journey: DigitJourney) => string> = {
  unpins: ({ digit, via }) => `The ${digit} cannot turn on a pin, so it heads for dial ${via}.`,
  engages: ({ digit }) => `The ${digit} heads for the gear, where one move turns it with another.`,
  frees: ({ digit }) => `It takes the ${digit} off the gear, so the two can turn separately.`,
  lands: ({ digit }) => `It puts the ${digit} under its target.`,
  carries: ({ digit, own, end, to, near, far }) =>
    near === 0
      ? `It carries the ${digit} towards dial ${to}, where it belongs.`
      : near < far
        ? `The ${digit} is ${count(near, "turn")} from dial ${to}’s target, ${end}, but ${far} from its own, ${own}.`
        : `It carries the ${digit} towards dial ${to}, where it ends as the ${end}.`,
  aside: ({ digit }) => `The ${digit} steps aside for now, and comes back later.`,
  together: () => "One move takes each digit on the gear nearer to what it must become.",
  drags: ({ digit, end }) =>
    `It takes the ${digit} towards ${end}. What turns with it is put right later.`,
  prepares: ({ digit, end, to }) =>
    `The ${digit} is bound for pinned dial ${to}, so it must become ${end} on the way.`,
  early: ({ digit, end, to }) =>
    `The ${digit} is bound for dial ${to}, so it turns towards ${end}.`,
  wraps: ({ digit, end }) => `Wrapping round is the shorter way from ${digit} to ${end}.`,
  nears: ({ digit, end }) => `It takes the ${digit} towards its target, ${end}.`,
  offsets: ({ digit }) => `A gear will turn the ${digit} later, and this turn allows for that.`,
  detours: () => "Dead ends bar a shorter way, so it goes round them.",
};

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
  copy: "Copy moves",
  previous: "Previous move",
  next: "Next move",
  step: "Step",
  retry: "Try again",
  review: "Review",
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

  goal: "Make the dials show the target in as few moves as you can.",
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

  belongs: ({ digit, from, to, end }: DigitJourney, last: number) =>
    `The ${digit} on dial ${from} belongs ${
      to === 1 ? "at the far left" : to === last ? "at the far right" : `on dial ${to}`
    }${digit === end ? "" : `, turned to ${end}`}.`,
  returns: ({ digit, from, via, end }: DigitJourney) =>
    `The ${digit} on dial ${from} goes to dial ${via}, and comes back${digit === end ? "" : ` as ${end}`}.`,
  pressAgain: "Press Hint again for the move.",
  advice: (move: string, left: number) =>
    `${move}; ${moves(left)} ${left === 1 ? "remains" : "remain"}.`,
  reasons,
  reach: (total: number, optimal: number): string =>
    total === optimal
      ? `The optimal ${optimal} is still within reach.`
      : `The best from here is ${total} in all.`,

  opened: (made: number) => `Opened in ${moves(made)}.`,
  won: (made: number, optimal: number) =>
    `Opened in ${moves(made)}${made === optimal ? ", the optimal count!" : `, ${made - optimal} more than the optimal ${optimal}.`}`,
  helped: "Helped by hints.",
  stars: (stars: number) => `${stars} of 3 stars`,
  optimum: (swaps: number, turns: number) =>
    `A shortest route: ${count(swaps, "swap")} and ${count(turns, "turn")}.`,
  lines: " Each line follows one digit.",
  flawless: "Every move was on a shortest route.",
  firstMistake: (number: number, played: string, better: string) =>
    `The first slip was move ${number}: “${played}”. “${better}” was better.`,
  retryFrom: (number: number) => `Retry from move ${number}`,
  countsAsHelp: "Counts as help",
  yourMoves: (made: number) => `Your ${moves(made)}`,
};

export default text;
export type Text = typeof text;

import type { Journey, Reason } from "#wasm/open_the_lock.js";
import { marked } from "../digit-mark.js";
import { common, count, moves } from "./common.js";

/** A digit's journey, with the digit and the target that it ends as. */
export interface DigitJourney extends Omit<Journey, "far"> {
  digit: string;
  end: string;
}

const dials = ([first, ...rest]: number[]) =>
  rest.length ? `dials ${first} ${rest[1] ? "to" : "and"} ${rest.at(-1)}` : `dial ${first}`;

/** Each must fit three short lines of a phone. src/game/advice.rs says when each is given. */
const reasons: Record<Reason, (journey: DigitJourney) => string> = {
  unpins: ({ digit, end }) => `The ${marked(digit)} is to become ${end}, and cannot turn on a pin.`,
  boards: ({ digit, end }) => `The ${marked(digit)} needs the gear to turn it towards ${end}.`,
  alights: ({ digit }) => `The ${marked(digit)} needs a turn by itself, so it heads off the gear.`,
  sitsOut: ({ digit }) => `The gear has to turn without the ${marked(digit)}.`,
  matches: ({ digit }) => `Under the marked target, the ${marked(digit)} needs no turn at all.`,
  saves: ({ digit }) => `The ${marked(digit)} needs fewer turns under the marked target than here.`,
  fillsSeat: ({ digit }) =>
    `The gear cannot turn one digit alone. The ${marked(digit)} rides along, and is turned back.`,
  together: () => "One move turns every digit on the gear the way it must go.",
  drags: ({ digit }) => `The ${marked(digit)} needs this turn. Its partner is turned back later.`,
  prepares: ({ digit, end }) =>
    `The ${marked(digit)} ends on a pin, so it must become ${end} before it gets there.`,
  early: ({ digit, end }) =>
    `The ${marked(digit)} is going to the marked target, so it turns towards ${end}.`,
  wraps: ({ digit, end }) => `Wrapping round is the shorter way from ${marked(digit)} to ${end}.`,
  offsets: ({ digit }) =>
    `The gear will turn the ${marked(digit)} the other way, and this makes up for it.`,
  detours: () => "Dead ends bar the direct way, so it goes round them.",
  leaps: () => "Dead ends bar the direct way, and a swap jumps past them.",
  avoids: () => "Another move looks as good, but it runs into dead ends.",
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
    turn: "Turn the dials to match the target, in as few moves as you can.",
    turnOrSwap: "Turn dials or swap neighbours to match the target, in as few moves as you can.",
    pins: "A pinned dial cannot turn, but it can swap.",
    gears: "Geared dials turn together.",
    deadEnds: "The lock may never show a dead end.",
    maze: "Tap or swipe. Dark squares are dead ends.",
    mirror: "The ring is a swap, across the mirror.",
  },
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
  thread: ({ digit, from, end, to, turns }: DigitJourney) =>
    `Thread from the ${digit} on dial ${from} to the ${end} on dial ${to}: ${
      turns ? `${Math.abs(turns)} ${turns > 0 ? "up" : "down"}` : "no turns"
    }.`,

  lost: (move: number, optimal: number | null) =>
    optimal
      ? `The optimal ${optimal} was lost at move ${move}.`
      : `The optimum was lost at move ${move}.`,
  carryOn: "Rewind to just before it, or carry on.",
  belongs: ({ digit }: DigitJourney) => `The ${marked(digit)} belongs under the marked target.`,
  returns: ({ digit }: DigitJourney) => `The ${marked(digit)} leaves its dial, and comes back.`,
  stays: ({ digit }: DigitJourney) => `The ${marked(digit)} stays on its dial, and turns.`,
  ride: "The ringed digits ride the gear together.",
  riding: (places: number[]) => `The riders are on dial ${places.join(" and dial ")}.`,
  headFor: (code: string, isOnMap: boolean): string =>
    isOnMap ? `Head for the marked square, ${code}.` : `Head for ${code} first.`,
  pressAgain: "Press Hint again for the move.",
  advice: (move: string, left: number) =>
    `${move}; ${moves(left)} ${left === 1 ? "remains" : "remain"}.`,
  reasons,

  opened: (made: number) => `Opened in ${moves(made)}.`,
  won: (made: number, optimal: number) =>
    `Opened in ${moves(made)}${made === optimal ? ", the optimal count!" : `. It can be done in ${optimal}.`}`,
  helped: "With help.",
  optimum: (swaps: number, turns: number) =>
    `A shortest route: ${count(swaps, "swap")} and ${count(turns, "turn")}.`,
  lines: " Each line follows one digit.",
  mapLines: " It is green, and yours is orange.",
  noMistake: "Every move was on a shortest route.",
  firstMistake: (number: number, played: string, better: string) =>
    `The first slip was move ${number}: “${played}”. “${better}” was better.`,
  retryFrom: (number: number) => `Retry from move ${number}`,
  yourMoves: (made: number) => `Your ${moves(made)}`,
};

export default text;
export type Text = typeof text;

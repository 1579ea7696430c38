// What a hint says. src/game/hints says when each sentence holds. An idea holds on every shortest
// route, so it may say "must". A purpose speaks of one route, so it may not.

import type { IdeaKind, PlanCost, PurposeKind, ThreadFault } from "#wasm/open_the_lock.js";
import { marked } from "../digit-mark.js";
import {
  byValue,
  type EqualDigits,
  type HintFacts,
  type NamedDigit,
  type Sentences,
} from "../hint-facts.js";
import { count, moves } from "./common.js";

const list = (items: string[]) =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : `${items[0]}`;
const where = ({ dial }: NamedDigit) => (dial ? ` on dial ${dial}` : "");
const name = (digit: NamedDigit) => marked(digit.value) + where(digit);
const names = (digits: NamedDigit[]) => list(byValue(digits).map(nameEquals));
const turnCount = (turns: number) => count(Math.abs(turns), "turn");
const way = (isUp: boolean) => (isUp ? "up" : "down");
const across = (shift: number) =>
  `${count(Math.abs(shift), "dial")} to the ${shift > 0 ? "right" : "left"}`;

const times = (number: number) => ["once", "twice"][number - 1] ?? `${number} times`;

function nameEquals({ value, count, dials }: EqualDigits): string {
  if (count === 1) return `the ${name({ value, dial: dials[0] })}`;
  const where = dials.length ? ` on dials ${list(dials.map(String))}` : "";
  return `the ${marked(value)}s${where}`;
}

function helpfulCount({ swaps, canSwap, hasDeadEnds }: HintFacts): string {
  if (swaps) return `A shortest route swaps ${times(swaps)}.`;
  if (canSwap) return "No swap is needed.";
  return hasDeadEnds
    ? "Turn towards the target, in an order that misses the dead ends."
    : "Turn each dial up or down, whichever is shorter.";
}

const ideas: Sentences<IdeaKind> = {
  followThreads: () => "Swap where they cross, and turn as their labels say, in any order.",
  walledIn: ({ target }) => `${target} is walled in. Only a swap reaches it.`,
  leaps: ({ swaps }) =>
    swaps > 1
      ? `You must jump across the mirror at least ${times(swaps)}. Look for places to swap.`
      : "You must jump across the mirror. Look for the place to swap.",
  crossesEdge: () => "The best way leaves by one edge of the map, and comes in at the other.",
  backsAway: () => "Dead ends block the direct way. Start by moving away from the target.",
  leaves: ({ digit, end }) =>
    `The ${name(digit)} matches now, but it cannot stay. It becomes the ${end}.`,
  overshoots: ({ digit, hasDeadEnds }) =>
    hasDeadEnds
      ? `The ${name(digit)} must turn one way, and later turn back.`
      : `The gear will drag the ${name(digit)} off course, so it must turn both up and down.`,
  oneOvershoots: ({ hasDeadEnds }) =>
    hasDeadEnds
      ? "One digit must turn one way, and later turn back."
      : "The gear will drag one digit off course, so that digit must turn both up and down.",
  turnsAway: ({ digit, end, turns }) =>
    `The ${name(digit)} becomes the ${end}. It must turn ${way(turns < 0)}, although ${way(turns > 0)} is shorter.`,
  changesPartners: ({ digit }) =>
    `The ${name(digit)} must change partners: it rides a gear with one digit, then with another.`,
  skipsEqual: ({ digit, end }) =>
    `The ${name(digit)} does not go to the target ${digit.value}. It becomes the ${end}.`,
  roundTrip: ({ digit, end }) =>
    `The ${name(digit)} becomes the ${end} above it, but it must leave its dial and come back.`,
  turnsInPassing: ({ digit, end, dial }) =>
    dial
      ? `Only dial ${dial} turns, so the ${name(digit)} must pass through it to become the ${end}.`
      : `The ${name(digit)} goes from pin to pin, so it must become the ${end} on the way.`,
  gathers: ({ riders }) => `Get ${names(riders)} onto the gear: they must ride it together.`,
  swerves: ({ digit, end }) =>
    `The ${name(digit)} ends under the ${end}, but it must move both left and right to get there.`,
  turnsBeforePin: ({ digit, end }) =>
    `The ${name(digit)} ends on a pin, so it must become the ${end} before it gets there.`,
  stepsAside: ({ digit }) =>
    `The ${name(digit)} matches now, but it must step aside and come back.`,
  falseStart: ({ digit, dial }) =>
    `Moving the ${name(digit)} to dial ${dial} makes a match, but it is a false start.`,
  goesFar: ({ digit, end, shift }) =>
    `The ${name(digit)} is worth carrying ${across(shift)}, to the ${end}.`,
  savesTurns: ({ digit, end, above, turns, turnsHere }) =>
    `The ${name(digit)} is ${turnCount(turnsHere)} from the ${above} above it, but only ${Math.abs(turns)} from the ${end}.`,
  skipsNearest: ({ digit, end, wantedAtDial }) =>
    `The ${name(digit)} looks made for the ${wantedAtDial}, but it belongs under the ${end}.`,
  ridesTogether: ({ riders }) => `Let the gear turn ${names(riders)} together.`,
  turnsAlone: ({ digit, end }) =>
    `The ${name(digit)} becomes the ${end} without the gear. It must turn alone, on a free dial.`,
  detours: () => "Dead ends block the direct way, so not every move can lead towards the target.",
  wraps: ({ digit, end, turns }) =>
    `The ${name(digit)} is only ${turnCount(turns)} from the ${end}, because a dial wraps round.`,
  turnsFirst: ({ digit }) => `The order matters. Turn the ${name(digit)} first.`,
  swapsFirst: () => "The order matters. Swap before you turn anything.",
  // Several swaps can be hard to find, even if the routes that make them have nothing in common.
  noTrick: (facts) => `${facts.swaps > 1 ? "" : "There is no trick here. "}${helpfulCount(facts)}`,
  count: helpfulCount,
};

const purposes: Sentences<PurposeKind> = {
  leavesPin: ({ digit, dial }) =>
    `The ${name(digit)} cannot turn on a pin, so it heads for dial ${dial}.`,
  joinsGear: ({ digit, partners }) =>
    `The ${name(digit)} heads for the gear, to ride with ${names(partners)}.`,
  leavesGear: ({ digit, dial }) => `The ${name(digit)} heads for dial ${dial}, to turn alone.`,
  sitsOut: ({ digit }) => `The ${name(digit)} steps off, so that the gear can turn without it.`,
  arrives: ({ digit, end, turns }) =>
    turns
      ? `This brings the ${name(digit)} under the ${end}, which is ${turnCount(turns)} away.`
      : `This brings the ${name(digit)} under its target, where it matches.`,
  travels: ({ digit, end, shift }) =>
    `The ${name(digit)} is travelling ${across(shift)}, to the ${end}.`,
  offsets: ({ digit, isUp }) =>
    `The gear will turn the ${name(digit)} ${way(!isUp)} later, and this makes up for it.`,
  ridesAlong: ({ digit }) => `The ${name(digit)} rides along for now, and is turned back later.`,
  drags: ({ digit, end, partners }) =>
    `This turns the ${name(digit)} towards ${end}, and drags ${names(partners)} along.`,
  together: ({ riders }) => `One move turns ${names(riders)} towards their targets.`,
  goesRound: ({ digit, end }) => `The ${name(digit)} goes the long way round to ${end}.`,
  prepares: ({ digit, end }) =>
    `The ${name(digit)} will end on a pin, so it turns towards ${end} while it can.`,
  turnsEarly: ({ digit, end }) =>
    `The ${name(digit)} will end under the ${end}, so it turns towards ${end} now.`,
  wraps: ({ digit, end }) =>
    `Wrapping round is the short way from ${marked(digit.value)} to ${end}.`,
  nears: ({ digit, end, turns }) =>
    `The ${name(digit)} is ${turnCount(turns)} from its target, the ${end} above it.`,
  dodges: ({ digit }) =>
    `The ${name(digit)} steps aside to get round dead ends, and goes back later.`,
  makesWay: ({ digit }) => `The ${name(digit)} gets out of the way, and moves back later.`,
  jumps: ({ squares }) => `This jumps across the mirror, to ${squares[0]}.`,
  headsForSwap: ({ squares }) =>
    `Head for ${squares[0]}. A swap from there lands on ${squares[1]}.`,
  headsForEdge: ({ code, squares }) =>
    squares[0] === code
      ? `This crosses the edge, and comes in at ${squares[1]}.`
      : `Head for ${squares[0]}, and cross the edge from there to ${squares[1]}.`,
  detours: ({ squares }) => `This goes round the dead ends, by way of ${squares[0]}.`,
  closes: () => "This way misses the dead ends, with no step wasted.",
};

const threadFaults: Sentences<ThreadFault> = {
  never: ({ digit, end, shift }) =>
    shift
      ? `No shortest route takes the ${name(digit)} to the ${end}.`
      : `Every shortest route takes the ${name(digit)} to another target.`,
  otherTarget: ({ digit, end }) => `The ${name(digit)} needs another ${end} as its target.`,
  otherDigit: ({ digit, end }) =>
    `That ${end} is for another ${digit.value}, not the ${name(digit)}.`,
  clash: ({ digit }) =>
    `Each thread could work, but not all at once. Change the one from the ${name(digit)}.`,
};

const text = {
  ideas,
  purposes,
  threadFaults,
  lost: (move: number, optimal: number | null) =>
    optimal
      ? `The optimal ${optimal} was lost at move ${move}.`
      : `The optimum was lost at move ${move}.`,
  carryOn: "Rewind to just before it, or carry on.",
  missed: (code: string) => `You missed this, back at ${code}:`,
  planIsRight: (threads: number): string =>
    threads > 1 ? "Your threads are right." : "Your thread is right.",
  planIsUnchecked: "There are too many routes to check your threads.",
  rightThreads: (values: string[]) =>
    `Your ${list(values)} ${values.length > 1 ? "are" : "is"} right.`,
  rightThreadsAt: (dials: string[]) =>
    dials.length > 1
      ? `The threads from dials ${list(dials)} are right.`
      : `The thread from dial ${dials[0]} is right.`,
  planCost: ({ turns, swaps }: PlanCost, hasMoved: boolean) =>
    `Your plan${hasMoved ? " from here" : ""} is ${count(turns, "turn")} and ${count(swaps, "swap")}: ${moves(turns + swaps)}.`,
  pressAgain: "Press Hint again for the move.",
  advice: (move: string, left: number) =>
    `${move}; ${moves(left)} ${left === 1 ? "remains" : "remain"}.`,
  markedTarget: (wanted: string, dial: number) => `The target is the ${wanted} on dial ${dial}.`,
};

export default text;
export type HintText = typeof text;

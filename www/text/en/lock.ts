import { common, count, moves } from "./common.js";

const text = {
  ...common,
  lock: "Combination lock",
  moves: "Moves",
  optimal: "Optimal",
  target: "Target",
  deadEnds: "Dead ends",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  solution: "Show solution",
  step: "Step",
  retry: "Try again",
  review: "Review",
  route: "Shortest route",
  best: "best",
  wasted: "wasted",
  backward: "backward",
  keys: ["turn", "choose", "swap", "undo", "redo", "restart", "hint"],
  dial: (dial: number) => `Dial ${dial}`,
  reading: (digit: string, wanted: string) =>
    `${digit}, ${digit === wanted ? "matches the target" : `target ${wanted}`}`,
  control: (kind: string, dial: number) =>
    kind === "S"
      ? `Swap dials ${dial} and ${dial + 1}`
      : `Dial ${dial} ${kind === "U" ? "up" : "down"}`,
  move: (kind: string, dial: number) =>
    kind === "S"
      ? `Swap dials ${dial} and ${dial + 1}`
      : `Turn dial ${dial} ${kind === "U" ? "up" : "down"}`,
  moved: (action: string, code: string, made: number) => `${action}: ${code}. ${moves(made)} made.`,
  goal: "Make the dials show the target in as few moves as you can.",
  blocked: (code: string) =>
    `${code} is a dead end, so the lock will not go there. No move was counted.`,
  advice: (move: string, left: number) =>
    `${move}; ${moves(left)} ${left === 1 ? "remains" : "remain"}.`,
  reach: (total: number, optimal: number): string =>
    total === optimal
      ? `The optimal ${optimal} is still within reach.`
      : `The optimal ${optimal} is out of reach; the best from here is ${total} in all.`,
  saves: (before: number, after: number) => `It cuts the turns left from ${before} to ${after}.`,
  setsUp: "It saves no turns yet, but sets up a later move.",
  wraps: "Wrapping round is the shorter way.",
  detours: "It looks no closer, but it gets round the dead ends.",
  won: (made: number, optimal: number) =>
    `Opened in ${moves(made)}${made === optimal ? ", the optimal count!" : `, ${made - optimal} more than the optimal ${optimal}.`}`,
  helped: "Helped by hints.",
  flawless: "Every move was on a shortest route.",
  slip: (number: number, played: string, better: string) =>
    `The first slip was move ${number}: “${played}”. “${better}” was better.`,
  retryFrom: (number: number) => `Retry from move ${number}`,
  pairing: (swaps: number, turns: number) =>
    `The optimum is ${count(swaps, "swap")} and ${count(turns, "turn")}. Each line takes a dial to its place, and each crossing is a swap.`,
};

export default text;
export type Text = typeof text;

// The elements' English. `zh.ts` has the same shape.

import { grouped, plural } from "./language.js";

const count = (number: number, noun: string) => plural(number, noun, grouped(number));
const moves = (number: number) => count(number, "move");

export const en = {
  lock: "Combination lock",
  moves: "Moves",
  optimal: "Optimal",
  target: "Target",
  deadEnds: "Dead ends",
  deadEnd: "dead end",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  solution: "Show solution",
  step: "Step",
  play: "Play",
  pause: "Pause",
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
  unreachable: "The target is unreachable: the dead ends leave no route.",
  isDead: (code: string) => `${code} is itself a dead end.`,
  alreadyOpen: "The lock already shows its target.",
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

  search: "Search",
  bfs: "Breadth-first",
  bidirectional: "From both ends",
  timeline: "Codes taken from the queue",
  steps: ["Previous layer", "Previous code", "Next code", "Next layer"],
  speed: "Speed",
  speeds: ["Slow", "Normal", "Fast"],
  discovered: (number: number) => `${count(number, "code")} discovered`,
  found: (length: number) => `Found a route of ${moves(length)}.`,
  met: (code: string) => `The sides met at ${code}.`,
  took: (cell: string) => `Took ${cell}.`,
  notBegun: "Press Play, or step through it.",
  new: "New",
  seen: "Seen",
  dead: "Dead",
  meeting: "Reached",
  path: "Route",
  queue: "Queue",
  map: "Map of every code",
  mapHelp: "Point, or use the arrow keys. Click or Enter toggles a dead end.",
  toggle: "Toggle dead end",
  unseen: "not discovered",
  depth: (depth: number, side: string) => `depth ${depth} from the ${side}`,
  layers: "Codes in each layer",
  legend: [
    "From the start",
    "From the target",
    "Fainter is deeper",
    "Frontier",
    "Dead end",
    "Start",
    "Target",
    "Meeting",
    "Route",
  ],
};

export type Text = typeof en;

import { grouped } from "../language.js";
import { common, count, moves } from "./common.js";

const QUEUE_ENDS: [string, string] = ["← the oldest leaves", "← new codes join"];

const text = {
  ...common,
  search: "Search",
  bfs: "Breadth-first",
  bidirectional: "From both ends",
  dfs: "Depth-first",
  greedy: "Greedy",
  astar: "A*",

  timeline: "Codes taken from the queue",
  steppers: {
    back: "Previous layer",
    previous: "Previous code",
    next: "Next code",
    on: "Next layer",
  },
  steppersWithoutLayers: { back: "Skip back", on: "Skip forward" },
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },

  discovered: (number: number) => `${count(number, "code")} discovered`,
  notBegun: "Press Play, or step through it.",
  ready: "Nothing has been taken yet.",
  took: (step: number, code: string, depth: string) =>
    `Step ${grouped(step)}. Took ${code}, ${depth}.`,
  found: (length: number) => `Found a route of ${moves(length)}.`,
  longer: (length: number, optimal: number) =>
    `Found a route of ${moves(length)}, but the shortest has ${grouped(optimal)}.`,
  met: (code: string) => `The sides met at ${code}.`,
  new: "New",
  shorter: "Shorter",
  seen: "Seen",
  dead: "Dead",
  reached: "Reached",
  path: "Route",

  /** `key` says what the figure under each code is, and `ends` what happens at the left and right. */
  frontiers: {
    bfs: { name: "Queue", key: "depth under each", ends: QUEUE_ENDS },
    bidirectional: { name: "Two queues", key: "depth under each", ends: QUEUE_ENDS },
    dfs: {
      name: "Stack",
      key: "depth under each",
      ends: ["⇄ the newest joins and leaves", "bottom"],
    },
    greedy: { name: "Priority queue", key: "estimate", ends: ["← the least leaves", "greatest"] },
    astar: {
      name: "Priority queue",
      key: "depth + estimate",
      ends: ["← the least leaves", "greatest"],
    },
  },
  oldest: "oldest",
  newest: "newest",

  quiz: {
    number: (number: number, total: number | undefined) =>
      total ? `Question ${number} of ${total}` : `Question ${number}`,
    soFar: (right: number, asked: number) => `${right} of ${asked} right so far`,
    final: (right: number, asked: number) => `Your score: ${right} of ${asked}`,
    ask: {
      next: (): string => "Which code is taken next?",
      join: (code: string) =>
        `${code} is taken next. Which of these neighbours will join the frontier? Tick all that will.`,
    },
    right: {
      next: (code: string) => `Right: ${code} is taken next.`,
      join: (): string => "Right: a neighbour joins only if it is new, and is not a dead end.",
    },
    reasons: {
      takenNext: (code: string) => `It is ${code}.`,
      newer: (code: string) =>
        `Not ${code}: a queue gives up its oldest code, and another has waited longer.`,
      older: (code: string) =>
        `Not ${code}: a stack gives up its newest code, and another joined later.`,
      greaterEstimate: (code: string, estimate: number) =>
        `Not ${code}: its estimate is ${estimate}, and another's is less.`,
      greaterSum: (code: string, sum: number) =>
        `Not ${code}: its depth plus estimate is ${sum}, and another's is less.`,
      shallower: (code: string) =>
        `Not ${code}: it ties for the least sum, but of equals the deepest goes first.`,
      new: (code: string) => `Not quite: ${code} had not been discovered, so it joins.`,
      seen: (code: string) =>
        `Not quite: ${code} was discovered before, so it does not join again.`,
      dead: (code: string) => `Not quite: ${code} is a dead end, so it never joins.`,
    },
    nothingToAsk: "From this step on, the search has nothing to ask about.",
    check: "Check",
    next: "Next question",
    again: "Try again",
  },

  switchTo: { map: "Map", tree: "Tree" },
  tree: {
    name: (search: string) => `Search tree: ${search}. Arrow keys go from code to code.`,
    rootDepth: "depth 0",
    leftOut: (number: number) =>
      `${count(number, "code")} left out. The count under each layer says how many it lacks.`,
    help: (isTouch: boolean) => `${isTouch ? "Tap" : "Click"} a code or a count to unfold it.`,
  },
  map: "Map of every code",
  layout: (dials: number): string =>
    dials === 2
      ? "Dials 1 ↓ 2 →.\nDepth, and way to parent."
      : dials === 3
        ? "Blocks: dial 1.\nInside: dials 2 ↓ 3 →."
        : "Blocks: dials 1 ↓ 2 →.\nInside: 3 ↓ 4 →.",
  help: (isTouch: boolean, canEdit: boolean) =>
    `${isTouch ? "Tap" : "Point at"} a code to trace its route home.${canEdit && !isTouch ? " Click or Enter toggles a dead end." : ""}`,
  toggle: "Toggle dead end",
  restore: "Restore",
  deadEnds: (number: number) => `${count(number, "dead end")}:`,
  unseen: "not discovered",
  depth: (depth: number | string, side: string) => `depth ${depth} from the ${side}`,
  layers: "Codes at each depth",
  legend: {
    start: "Start",
    target: "Target",
    current: "Just taken",
    fresh: "New",
    waiting: "Frontier",
    done: "Taken",
    fade: "Fainter is deeper",
    again: "Seen again",
    fromTarget: "From the target",
    meeting: "Meeting",
    route: "Route",
    dead: "Dead end",
    move: "U2: dial 2 up",
    folded: "+ Folded",
    priority: "h: estimate, f: depth + h",
  },
};

export default text;
export type Text = typeof text;

import { common, count, moves } from "./common.js";

const text = {
  ...common,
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

export default text;
export type Text = typeof text;

// The algorithm's few lines, with those that this step ran marked and their values filled in.

import { h, set, write } from "../shared/dom.js";
import { rankLabel } from "./frontier.js";
import type { Scene } from "./scene.js";
import type { Moment, NeighbourOutcome, Search } from "./search.js";
import type { ShownAlgorithm } from "./types.js";

/** What a line does. It is marked when that happens, and a test only when it holds. */
type LineName =
  | "deadStart"
  | "deadTarget"
  | "begin"
  | "same"
  | "loop"
  | "take"
  | "taken"
  | "look"
  | "dead"
  | "seen"
  | "link"
  | "add"
  | "reach"
  | "fail";
type Line = [LineName, string];

const BLOCKED: Line[] = [
  ["deadStart", "if start in dead: return None"],
  ["deadTarget", "if target in dead: return None"],
];
/** A monospace character's width, as a share of the font's size. */
const CHARACTER = 0.61;
/** A line's padding, in pixels. */
const PADDING = 25;

const TWO_ENDED: Line[] = [
  ...BLOCKED,
  ["begin", "parent = {start: None, target: None}"],
  ["begin", "queues = [start], [target]"],
  ["same", "if start == target: return route"],
  ["loop", "while all(queues):"],
  ["take", " for code in shorter(queues).layer():"],
  ["look", "  for next in neighbours(code):"],
  ["dead", "   if next in dead: skip"],
  ["reach", "   if sides_meet(next): return route"],
  ["seen", "   if next in parent: skip"],
  ["link", "   parent[next] = code"],
  ["add", "   same_queue.add(next)"],
  ["fail", "return None"],
];

const FRONTIERS = {
  bfs: ["queue", "oldest", ""],
  dfs: ["stack", "newest", ""],
  greedy: ["heap", "least", " by estimate"],
  astar: ["heap", "least", " by depth + estimate"],
};

function linesOf(algorithm: ShownAlgorithm): Line[] {
  if (algorithm === "bidirectional") return TWO_ENDED;
  const [frontier, which, order] = FRONTIERS[algorithm];
  const isAStar = algorithm === "astar";
  const lines: Line[] = [
    ...BLOCKED,
    ["begin", "parent = {start: None}"],
    ["begin", `${frontier} = [start]${order}`],
    ["same", "if start == target: return route"],
    ["loop", `while ${frontier}:`],
    ["take", ` code = ${frontier}.pop_${which}()`],
    ["taken", " if code == target: return route"],
    ["look", " for next in neighbours(code):"],
    ["dead", "  if next in dead: skip"],
    ["seen", `  if ${isAStar ? "seen and no shorter" : "next in parent"}: skip`],
    ["link", "  parent[next] = code"],
    ["add", `  ${frontier}.add(next)`],
    ["reach", "  if next == target: return route"],
    ["fail", "return None"],
  ];
  return lines.filter(([name]) => name !== (isAStar ? "reach" : "taken"));
}

/** As many of a line's values as fit in so many characters, and a count of the rest. */
function fitted(shown: string, room: number): string {
  const [list = "", parent] = shown.split(" ← ");
  const values = list.split(" ");
  const firstOf = (count: number) =>
    [...values.slice(0, count), ...(count < values.length ? [`+${values.length - count}`] : [])]
      .concat(parent ? ["←", parent] : [])
      .join(" ");
  let count = values.length;
  while (count > 1 && firstOf(count).length > room) count--;
  return firstOf(count).length > room && values.length > 1 ? `×${values.length}` : firstOf(count);
}

export class Listing {
  readonly element = h("div", { class: "listing", part: "code", translate: "no" });
  readonly #lines: { name: LineName; row: HTMLElement; value: HTMLElement; length: number }[];
  /** The characters in a line. */
  room = 0;

  constructor(algorithm: ShownAlgorithm) {
    this.#lines = linesOf(algorithm).map(([name, source]) => {
      const value = h("span");
      const indented = source.replace(/^ */, "$&$&");
      return {
        name,
        row: this.element.appendChild(h("p", {}, h("code", {}, indented), value)),
        value,
        length: indented.length,
      };
    });
  }

  measure(): void {
    const font = Number.parseFloat(getComputedStyle(this.element).fontSize);
    this.room = Math.floor((this.element.clientWidth - PADDING) / (font * CHARACTER));
  }

  draw(
    { start, target, step, deadEnds }: Scene,
    search: Search,
    { taken, neighbours }: Moment,
  ): void {
    const { algorithm, outline } = search;
    const isDone = step >= outline.steps;
    const codes = (...outcomes: NeighbourOutcome[]) =>
      neighbours.flatMap(({ code, outcome }) => (outcomes.includes(outcome) ? code : [])).join(" ");
    const isTwoEnded = algorithm === "bidirectional";
    const added = isTwoEnded ? codes("new") : codes("new", "shorter", "reached");
    const isBlocked = outline.discovered === 0;
    // A test that this lock can never meet is left out.
    const isLeftOut: Partial<Record<LineName, boolean>> = {
      deadStart: !deadEnds.includes(start),
      deadTarget: !isBlocked || deadEnds.includes(start),
      same: isBlocked,
      dead: !deadEnds.length,
    };
    /** A line that ran has its value, or `true` if it has none to show. */
    const values: Record<LineName, string | boolean | null> = {
      deadStart: start,
      deadTarget: target,
      begin: !taken && !isBlocked && (isTwoEnded ? `${start} ${target}` : start),
      same: outline.moves === 0 && start,
      loop: !!taken,
      take:
        taken &&
        `${taken.code}${taken.estimate === null ? "" : ` (${rankLabel(taken, algorithm)})`}`,
      taken: taken?.code === target && target,
      look: neighbours.map(({ code }) => code).join(" "),
      dead: codes("dead"),
      seen: codes("seen"),
      link: added && `${added} ← ${taken?.code}`,
      add: added,
      reach: codes("reached"),
      fail: isDone && !isBlocked && outline.moves === null,
    };
    for (const { name, row, value, length } of this.#lines) {
      const result = !isLeftOut[name] && values[name];
      row.hidden = !!isLeftOut[name];
      const shown = typeof result === "string" ? result : "";
      set(row, { "aria-current": !!result && "step", title: shown || null });
      write(value, fitted(shown, this.room - length));
    }
  }
}

// The algorithm's few lines, with those that this step ran marked and their values filled in.

import { h, set, write } from "../shared/dom.js";
import { standing } from "./frontier.js";
import type { Finding, Moment, Run } from "./run.js";
import type { Scene } from "./scene.js";
import type { ShownAlgorithm } from "./types.js";

/** What a line does. It is marked when that happens, and a test only when it holds. */
type Deed =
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
type Line = [Deed, string];

const TWO_ENDED: Line[] = [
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
  const [[frontier, which, order], isAStar] = [FRONTIERS[algorithm], algorithm === "astar"];
  const lines: Line[] = [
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
  return lines.filter(([deed]) => deed !== (isAStar ? "reach" : "taken"));
}

export class Listing {
  readonly element = h("div", { class: "listing", part: "code", translate: "no" });
  readonly #lines: { deed: Deed; row: HTMLElement; value: HTMLElement }[];

  constructor(algorithm: ShownAlgorithm) {
    this.#lines = linesOf(algorithm).map(([deed, source]) => {
      const value = h("span");
      const indented = source.replace(/^ */, "$&$&");
      return {
        deed,
        row: this.element.appendChild(h("p", {}, h("code", {}, indented), value)),
        value,
      };
    });
  }

  draw({ start, target, step }: Scene, run: Run, { taken, neighbours }: Moment): void {
    const { algorithm, outline } = run;
    const isDone = step >= outline.steps;
    const codes = (...findings: Finding[]) =>
      neighbours.flatMap(({ code, finding }) => (findings.includes(finding) ? code : [])).join(" ");
    const isTwoEnded = algorithm === "bidirectional";
    const added = isTwoEnded ? codes("new") : codes("new", "shorter", "reached");
    /** A line that ran has its value, or `true` if it has none to show. */
    const values: Record<Deed, string | boolean | null> = {
      begin: !taken && (isTwoEnded ? `${start} ${target}` : start),
      same: outline.moves === 0 && start,
      loop: !!taken,
      take:
        taken &&
        `${taken.code}${taken.estimate === null ? "" : ` (${standing(taken, algorithm)})`}`,
      taken: taken?.code === target && target,
      look: neighbours.map(({ code }) => code).join(" "),
      dead: codes("dead"),
      seen: codes("seen"),
      link: added && `${added} ← ${taken?.code}`,
      add: added,
      reach: codes("reached"),
      fail: isDone && outline.moves === null,
    };
    for (const { deed, row, value } of this.#lines) {
      const result = values[deed];
      const words = typeof result === "string" ? result : "";
      set(row, { "aria-current": !!result && "step", title: words || null });
      write(value, words);
    }
  }
}

// One search: its count, map, chart, and an account of the current step.

import { h, set, write } from "../../dom.js";
import type { Text } from "../../text/en/search.js";
import type { SearchAlgorithm } from "../../types.js";
import { button, label } from "../controls.js";
import type { Cell, Frame, Outline, Replay } from "../models.js";
import { unreachableInWords } from "../unreachable.js";
import { Chart } from "./chart.js";
import { CodeMap, type Pointer } from "./map.js";

export interface Run {
  algorithm: SearchAlgorithm;
  replay: Replay;
  outline: Outline;
}

const LONGEST_PATH = 20;
const FINDINGS = ["new", "seen", "dead", "meeting"] as const;

function cellInWords(text: Text, { code, side, depth, dead }: Cell): string {
  return `${code}, ${dead ? text.deadEnd : side ? text.depth(depth ?? 0, side) : text.unseen}`;
}

function statusInWords(
  text: Text,
  outline: Outline,
  frame: Frame,
  step: number,
  meets: boolean,
): string {
  if (step < outline.steps) return frame.taken ? "" : text.notBegun;
  if (!outline.path.length) return unreachableInWords(text, outline, outline.deadEnds).join(" ");
  if (!outline.meeting) return text.alreadyOpen;
  return `${text.found(outline.path.length - 1)} ${meets ? text.met(outline.meeting) : ""}`;
}

export class Panel {
  readonly map: CodeMap;
  readonly element: HTMLElement;
  readonly #title = h("p", "title");
  readonly #count = h("p", { part: "count" });
  readonly #status = h("p", "status");
  readonly #reading = h("p", "note");
  readonly #toggle: HTMLButtonElement;
  readonly #mapArea: HTMLElement;
  readonly #chart = new Chart();
  readonly #lists = h("div", { class: "lists", part: "step" });
  /** For the live region. */
  summary = "";
  reading = "";

  constructor(
    readonly algorithm: SearchAlgorithm,
    private readonly pointer: Pointer,
  ) {
    this.map = new CodeMap(pointer);
    this.#toggle = button("", pointer.toggle);
    this.#mapArea = h(
      "div",
      {},
      h("div", "square", this.map.canvas),
      h("div", "reading", this.#reading, this.#toggle),
    );
    this.element = h(
      "div",
      { class: "search", role: "group", part: "search" },
      h("div", "heading", this.#title, this.#count),
      this.#mapArea,
      this.#status,
      this.#lists,
      this.#chart.element,
    );
  }

  /** `runs` is missing while the engine loads. */
  draw(text: Text, runs: Run[] | undefined, step: number, hasMap: boolean): void {
    const name = text[this.algorithm];
    const { replay, outline } = runs?.find(({ algorithm }) => algorithm === this.algorithm) ?? {};
    const frame = replay?.frame(step);
    const cursor = this.pointer.cell;
    const cell = cursor < 0 ? null : replay?.cell(cursor, step);
    this.map.draw(`${text.map}: ${name}`, replay, outline, step, cursor);
    set(this.element, { "aria-label": name });
    write(this.#title, name);
    write(this.#count, text.discovered(frame?.discovered ?? 0));
    this.#mapArea.hidden = !hasMap;
    this.reading = cell ? cellInWords(text, cell) : text.mapHelp;
    write(this.#reading, this.reading);
    label(this.#toggle, text.toggle);
    this.#toggle.hidden = !cell;
    const all = runs?.map((run) => run.outline.layers) ?? [];
    this.#chart.draw(text, outline?.layers ?? [], all, frame?.discovered ?? 0);
    if (!frame || !outline) return;

    const status = statusInWords(text, outline, frame, step, this.algorithm !== "bfs");
    const took = frame.taken ? text.took(cellInWords(text, frame.taken)) : "";
    const line = (kind: string, title: string, codes: string[]) =>
      codes.length ? [h("p", kind, h("b", {}, title), ` ${codes.join(" ")}`)] : [];
    const more = frame.waiting - frame.queue.length;
    write(this.#status, status || took);
    const route = step < outline.steps ? [] : outline.path;
    this.#lists.replaceChildren(
      ...line(
        "path",
        text.path,
        route.length > LONGEST_PATH ? [...route.slice(0, LONGEST_PATH), "…"] : route,
      ),
      ...FINDINGS.flatMap((kind) =>
        line(
          kind,
          text[kind],
          frame.neighbours.filter((_, index) => frame.findings[index] === kind),
        ),
      ),
      ...line("queue", text.queue, more ? [...frame.queue, `+${more}`] : frame.queue),
    );
    this.summary = `${name}: ${this.#count.textContent}. ${status || took}`;
  }
}

// <open-the-lock-search>: one or both searches of a puzzle, on a shared timeline.

import texts from "texts:search";
import { h, set, write } from "../../dom.js";
import type { SearchAlgorithm } from "../../types.js";
import { choice, likelyDials, type PuzzleInput, word } from "../attributes.js";
import { newReplay } from "../models.js";
import { PuzzleElement } from "../puzzle-element.js";
import { PUZZLE_ATTRIBUTES, TEXT } from "../reflect.js";
import type { Pointer } from "./map.js";
import { Panel, type Run } from "./panel.js";
import css from "./search.css";
import { Timeline } from "./timeline.js";

const BOTH: SearchAlgorithm[] = ["bfs", "bidirectional"];
/** The swatch's class for each entry of `text.legend`. */
const SWATCHES = ["start", "target", "depth", "edge", "wall", "ring", "box", "diamond", "route"];

export class SearchElement extends PuzzleElement<Run[]> {
  static override attributes = { ...PUZZLE_ATTRIBUTES, algorithm: TEXT };

  #isToggling = false;
  readonly #pointer: Pointer = {
    cell: -1,
    pointAt: (cell, announce) => {
      if (cell === this.#pointer.cell) return;
      this.#pointer.cell = cell;
      this.redraw();
      if (announce) this.#announceCell();
    },
    toggle: () => this.#toggleDeadEnd(),
  };
  readonly #panels = BOTH.map((algorithm) => new Panel(algorithm, this.#pointer));
  readonly #timeline = new Timeline((isAtRest) => {
    this.redraw();
    if (isAtRest)
      this.announce(
        this.#shown()
          .map(({ summary }) => summary)
          .join(" "),
      );
  });
  readonly #legend = SWATCHES.map(() => h("span"));
  readonly #legendRow = h(
    "p",
    { class: "legend note", part: "legend" },
    ...this.#legend.map((words, index) => h("span", {}, h("i", SWATCHES[index]), words)),
  );
  readonly #onScreen = new IntersectionObserver((entries) =>
    this.#timeline.setVisible(!!entries.at(-1)?.isIntersecting),
  );
  readonly #onResize = new ResizeObserver((entries) => {
    for (const { target, contentRect, devicePixelContentBoxSize } of entries) {
      const map = this.#panels.find((panel) => panel.map.canvas === target)?.map;
      const estimate = Math.round(contentRect.width * devicePixelRatio);
      const exact = devicePixelContentBoxSize?.[0]?.inlineSize ?? 0;
      // Safari gives no exact size, and emulated screens give a wrong one.
      if (map) map.width = Math.abs(exact - estimate) < 2 ? exact : estimate;
    }
    this.redraw();
  });

  private get text() {
    return texts[this.language];
  }

  constructor() {
    super(css);
    const panels = h("div", "panels", ...this.#panels.map(({ element }) => element));
    this.content.append(this.#timeline.element, panels, this.#legendRow);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#onScreen.observe(this);
    const hasExactSize = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    for (const { map } of this.#panels) {
      this.#onResize.observe(map.canvas, {
        box: hasExactSize ? "device-pixel-content-box" : "content-box",
      });
    }
  }

  override disconnectedCallback(): void {
    this.#timeline.pause();
    this.#onScreen.disconnect();
    this.#onResize.disconnect();
    super.disconnectedCallback();
  }

  #shown(): Panel[] {
    const chosen = word(this, "algorithm");
    const one = this.#panels.filter(({ algorithm }) => algorithm === chosen);
    return one.length ? one : this.#panels;
  }

  #announceCell(): void {
    const focused = this.shadowRoot?.activeElement ?? null;
    const panel = this.#shown().find(({ element }) => element.contains(focused));
    this.announce(panel?.reading ?? "");
  }

  #toggleDeadEnd(): void {
    const [run] = this.model ?? [];
    const cell = this.#pointer.cell < 0 ? null : run?.replay.cell(this.#pointer.cell, 0);
    if (!run || !cell) return;
    const others = run.outline.deadEnds.filter((code) => code !== cell.code);
    this.#isToggling = true;
    set(this, { "dead-ends": (cell.dead ? others : [...others, cell.code]).join() || null });
    this.requireModel();
    this.#isToggling = false;
    this.#announceCell();
  }

  protected variant(): string {
    return choice(this, "algorithm", [...BOTH, "both"], "bfs, bidirectional or both");
  }

  protected open(puzzle: PuzzleInput, isNew: boolean): Run[] {
    const runs = this.#shown().map(({ algorithm }) => {
      const replay = newReplay(puzzle, algorithm);
      return { algorithm, replay, outline: replay.outline() };
    });
    if (isNew) {
      this.#timeline.reset(
        runs.flatMap(({ outline }) => outline.layerEnds),
        this.#isToggling,
      );
      if (!this.#isToggling) this.#pointer.cell = -1;
    }
    return runs;
  }

  protected close(runs: Run[]): void {
    for (const { replay } of runs) replay.free();
  }

  protected draw(runs: Run[] | undefined): void {
    const { text } = this;
    const hasMap = runs ? !!runs[0]?.outline.columns : likelyDials(this) < 5;
    const shown = this.#shown();
    set(this.content, { role: "group", "aria-label": text.search, "aria-busy": !runs });
    for (const panel of this.#panels) {
      panel.element.hidden = !shown.includes(panel);
      if (!panel.element.hidden) panel.draw(text, runs, this.#timeline.step, hasMap);
    }
    this.#timeline.draw(text);
    set(this.#legendRow, { "data-brief": !hasMap });
    for (const [index, words] of this.#legend.entries()) write(words, text.legend[index] ?? "");
  }
}

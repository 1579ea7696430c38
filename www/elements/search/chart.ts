// The codes at each depth as bars, and as a table for screen readers.

import { h, set, write } from "../shared/dom.js";
import type { Run } from "./run.js";
import type { Scene } from "./scene.js";

/** The room that a depth needs under its bar, in pixels for each of its digits. */
const DIGIT_WIDTH = 8;

export class Chart {
  readonly #title = h("p", { class: "note", "aria-hidden": true });
  readonly #bars = h("div", { class: "bars", "aria-hidden": true });
  readonly #caption = h("caption");
  readonly #body = h("tbody");
  readonly element = h(
    "div",
    { class: "chart", part: "chart" },
    this.#title,
    this.#bars,
    h("div", "unseen", h("div", {}, h("table", {}, this.#caption, this.#body))),
  );
  #entries: { fill: HTMLElement; row: HTMLElement; cell: HTMLElement }[] = [];
  #builtFor: unknown[] = [];
  #width = 0;

  measure(): void {
    this.#width = this.element.clientWidth;
  }

  draw(scene: Scene, run: Run, sizes: number[]): void {
    const key = [scene.text, run, this.#width];
    if (key.some((part, index) => part !== this.#builtFor[index])) this.#build(scene, run);
    this.#builtFor = key;
    for (const [index, { fill, row, cell }] of this.#entries.entries()) {
      const size = sizes[index] ?? 0;
      if (cell.textContent === `${size}`) continue;
      fill.style.scale = `1 ${Math.min(1, size / (run.outline.sizes[index] || 1))}`;
      row.hidden = size === 0;
      write(cell, size);
    }
  }

  /** Two searches share one scale of height. */
  #build({ text, runs }: Scene, { outline }: Run): void {
    const tallest = Math.max(1, ...runs.flatMap((run) => run.outline.sizes));
    const slots = Math.max(6, outline.bars.length);
    const digits = `${Math.max(0, ...outline.bars.map(({ first }) => first))}`.length;
    const labelEvery = Math.ceil((slots * (digits * DIGIT_WIDTH + 2)) / (this.#width || 1));
    write(this.#title, text.layers);
    write(this.#caption, text.layers);
    this.#bars.replaceChildren();
    this.#body.replaceChildren();
    this.#entries = outline.bars.map(({ side, first, last }, index) => {
      const [fill, cell, size] = [h("div"), h("td"), outline.sizes[index] ?? 0];
      const depths = text.depth(first === last ? first : `${first}–${last}`, side);
      const bar = h("div", { class: side, title: `${depths}: ${size}` }, fill);
      set(bar, { "data-depth": index % labelEvery === 0 && first });
      bar.style.height = `${2 + (98 * size) / tallest}%`;
      bar.style.width = `${100 / slots}%`;
      const row = h("tr", {}, h("th", { scope: "row" }, depths), cell);
      this.#bars.append(bar);
      this.#body.append(row);
      return { fill, row, cell };
    });
  }
}

// The codes at each depth as bars, and as a table for screen readers.

import { indexed } from "../shared/arrays.js";
import { h, write } from "../shared/dom.js";
import type { Scene } from "./scene.js";
import type { Moment, Search } from "./search.js";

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
  #entries: { bar: HTMLElement; row: HTMLElement; cell: HTMLElement; depths: string }[] = [];
  #tallest = 1;
  #builtFor: unknown[] = [];
  #width = 0;

  measure(): void {
    this.#width = this.element.clientWidth;
  }

  draw(scene: Scene, search: Search, { sizes, waiting }: Moment): void {
    // A chart that has given way to a picture has no width.
    if (!this.#width) return;
    const key = [scene.text, search, this.#width];
    if (key.some((part, index) => part !== this.#builtFor[index])) this.#build(scene, search);
    this.#builtFor = key;
    for (const [index, { bar, row, cell, depths }] of indexed(this.#entries)) {
      const size = sizes[index] ?? 0;
      bar.style.setProperty("--waiting", `${(100 * (waiting[index] ?? 0)) / (size || 1)}%`);
      if (cell.textContent === `${size}`) continue;
      // A depth that the search has not reached is not drawn, since it would tell the future.
      bar.style.visibility = size ? "" : "hidden";
      bar.style.height = `${2 + (98 * size) / this.#tallest}%`;
      bar.title = `${depths}: ${size}`;
      row.hidden = size === 0;
      write(cell, size);
    }
  }

  /** Two searches share one scale of height. */
  #build({ text, searches, textScale }: Scene, { outline }: Search): void {
    this.#tallest = Math.max(1, ...searches.flatMap((search) => search.outline.sizes));
    const slots = Math.max(6, outline.bars.length);
    const digits = `${Math.max(0, ...outline.bars.map(({ first }) => first))}`.length;
    const labelWidth = (digits * DIGIT_WIDTH + 2) * textScale;
    const labelEvery = Math.ceil((slots * labelWidth) / this.#width);
    write(this.#title, text.layers);
    write(this.#caption, text.layers);
    this.#bars.replaceChildren();
    this.#body.replaceChildren();
    this.#entries = outline.bars.map(({ side, first, last }, index) => {
      const cell = h("td");
      const depths = text.depth(first === last ? first : `${first}–${last}`, side);
      const bar = h("div", { class: side, "data-depth": index % labelEvery === 0 && first });
      bar.style.width = `${100 / slots}%`;
      const row = h("tr", {}, h("th", { scope: "row" }, depths), cell);
      this.#bars.append(bar);
      this.#body.append(row);
      return { bar, row, cell, depths };
    });
  }
}

// The layers' sizes as bars, and as a table for screen readers.

import { h, set, write } from "../../dom.js";
import type { Text } from "../../text/en/search.js";
import type { Layer } from "../../types.js";

/** The most bars that have room for their depth beneath them. */
const LABELLED = 20;

export class Chart {
  readonly #bars = h("div", { class: "bars", "aria-hidden": true, part: "chart" });
  readonly #title = h("p", { class: "note", "aria-hidden": true });
  readonly #caption = h("caption");
  readonly #body = h("tbody");
  readonly element = h(
    "div",
    {},
    this.#title,
    this.#bars,
    h("div", "unseen", h("table", {}, this.#caption, this.#body)),
  );
  #entries: {
    layer: Layer;
    shown: number;
    fill: HTMLElement;
    row: HTMLElement;
    cell: HTMLElement;
  }[] = [];
  #drawnFor: unknown[] = [];

  /** `all` holds the layers of every search on show, which share one scale. */
  draw(text: Text, layers: Layer[], all: Layer[][], discovered: number): void {
    write(this.#title, text.layers);
    write(this.#caption, text.layers);
    if (this.#drawnFor[0] !== text || this.#drawnFor[1] !== layers) this.#build(text, layers, all);
    let left = discovered;
    for (const entry of this.#entries) {
      const size = Math.min(left, entry.layer.size);
      left -= size;
      if (size === entry.shown) continue;
      entry.shown = size;
      entry.fill.style.transform = `scaleY(${size / entry.layer.size})`;
      entry.row.hidden = size === 0;
      write(entry.cell, size);
    }
  }

  #build(text: Text, layers: Layer[], all: Layer[][]): void {
    this.#drawnFor = [text, layers];
    const tallest = all.flat().reduce((most, { size }) => Math.max(most, size), 1);
    const slots = Math.max(6, ...all.map(({ length }) => length));
    this.#bars.replaceChildren();
    this.#body.replaceChildren();
    this.#entries = layers.map((layer) => {
      const [fill, cell] = [h("div"), h("td")];
      const bar = h("div", { class: layer.side, title: layer.size }, fill);
      set(bar, { "data-depth": slots <= LABELLED && layer.depth });
      bar.style.height = `${2 + (98 * layer.size) / tallest}%`;
      bar.style.width = `${100 / slots}%`;
      const row = h("tr", {}, h("th", { scope: "row" }, text.depth(layer.depth, layer.side)), cell);
      this.#bars.append(bar);
      this.#body.append(row);
      return { layer, shown: -1, fill, row, cell };
    });
  }
}

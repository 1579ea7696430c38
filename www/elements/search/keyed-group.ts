// An SVG group with a child for each item, which draws only the items that have changed.
// Laying out SVG text is most of a step's cost, as "scrubbing" in benches/search.js shows.

import { svg } from "../shared/dom.js";

export class KeyedGroup<Item> {
  readonly element = svg("g", {});
  #children = new Map<string, { element: Element; drawn: string }>();
  #look = "";

  constructor(private readonly create: () => Element) {}

  /** `look` stands for all that a drawing depends on beside its item. A new one starts afresh. */
  draw(
    items: Item[],
    look: string,
    keyOf: (item: Item) => string,
    drawItem: (element: Element, item: Item) => void,
  ): void {
    if (look !== this.#look) {
      this.#children.clear();
      this.element.replaceChildren();
    }
    const old = this.#children;
    this.#children = new Map();
    this.#look = look;
    for (const item of items) {
      const key = keyOf(item);
      const drawn = JSON.stringify(item);
      const child = old.get(key);
      old.delete(key);
      const element = child?.element ?? this.create();
      if (child?.drawn !== drawn) drawItem(element, item);
      if (!child) this.element.append(element);
      this.#children.set(key, { element, drawn });
    }
    for (const { element } of old.values()) element.remove();
  }
}

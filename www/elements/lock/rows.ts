// A scrolling list that stays quick at any length: past a point, only the rows in view exist.

import { range } from "../shared/arrays.js";
import { h, set } from "../shared/dom.js";

const ALL_AT_ONCE = 100;
const WINDOW = 35;

export class Rows {
  readonly #list = h("ol");
  readonly element = h("div", { class: "rows", role: "group" }, this.#list);
  #count = 0;
  #first = 0;
  /** Cached, since reading it from the element would force a layout. */
  #scrollTop = 0;
  #row: (index: number) => HTMLLIElement = () => h("li");

  /** `height` is a row's, in pixels. */
  constructor(
    private readonly visible: number,
    private readonly height = 28,
  ) {
    // Part of a row more shows that the list goes on.
    this.element.style.maxHeight = `${(visible + 0.5) * height}px`;
    this.element.addEventListener("scroll", () => {
      this.#scrollTop = this.element.scrollTop;
      this.#fill(false);
    });
  }

  /** `reveal` is a row to scroll to. Only the list scrolls, never the page. */
  show(name: string, count: number, row: (index: number) => HTMLLIElement, reveal?: number): void {
    [this.#count, this.#row] = [count, row];
    const scrolls = count > this.visible;
    set(this.element, { "aria-label": name, tabindex: scrolls && 0 });
    this.#list.style.height = `${count * this.height}px`;
    if (scrolls && reveal !== undefined) {
      this.element.scrollTop = (reveal - 2) * this.height;
      this.#scrollTop = this.element.scrollTop;
    }
    this.#fill(true);
  }

  #fill(hasChanged: boolean): void {
    const scrollTop = Math.min(this.#scrollTop, this.#count * this.height);
    const count = this.#count;
    const first =
      count > ALL_AT_ONCE ? Math.max(0, Math.floor(scrollTop / this.height / 10) * 10 - 10) : 0;
    if (first === this.#first && !hasChanged) return;
    this.#first = first;
    const length = count > ALL_AT_ONCE ? Math.min(WINDOW, count - first) : count;
    const rows = range(length).map((offset) =>
      set(this.#row(first + offset), {
        "aria-posinset": first + offset + 1,
        "aria-setsize": count,
      }),
    );
    this.#list.style.paddingTop = `${first * this.height}px`;
    this.#list.replaceChildren(...rows);
  }
}

/** A numbered move and the code that it leads to. */
export function moveRow(index: number, words: string, code = "", ...more: Node[]): HTMLLIElement {
  return h(
    "li",
    {},
    h("i", {}, `${index + 1}`),
    " ",
    h("span", {}, words),
    " ",
    h("b", { translate: "no" }, code),
    ...more,
  );
}

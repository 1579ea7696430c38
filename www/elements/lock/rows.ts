// A scrolling list that stays quick at any length: past a point, only the rows in view exist.

import { range } from "../shared/arrays.js";
import { h, set } from "../shared/dom.js";

const ALL_AT_ONCE = 100;
const WINDOW = 35;

const scaled = (pixels: number) => `calc(${pixels} * var(--px))`;

export class Rows {
  readonly #list = h("ol");
  readonly element = h("div", { class: "rows", role: "group" }, this.#list);
  #count = 0;
  #first = 0;
  /** The row at the top. It is kept, since reading it from the element would force a layout. */
  #top = 0;
  #row: (index: number) => HTMLLIElement = () => h("li");

  /** `height` is a row's, in pixels at the usual size of text. */
  constructor(
    private readonly visible: number,
    private readonly height = 28,
  ) {
    // Part of a row more shows that the list goes on.
    this.element.style.maxHeight = scaled((visible + 0.5) * height);
    this.element.addEventListener("scroll", () => {
      this.#top = this.element.scrollTop / this.#rowHeight();
      this.#fill(false);
    });
  }

  /** `reveal` is a row to scroll to. Only the list scrolls, never the page. */
  show(name: string, count: number, row: (index: number) => HTMLLIElement, reveal?: number): void {
    this.#count = count;
    this.#row = row;
    const scrolls = count > this.visible;
    set(this.element, { "aria-label": name, tabindex: scrolls && 0 });
    this.#list.style.height = scaled(count * this.height);
    if (scrolls && reveal !== undefined) {
      this.element.scrollTop = (reveal - 2) * this.#rowHeight();
      this.#top = this.element.scrollTop / this.#rowHeight();
    }
    this.#fill(true);
  }

  #rowHeight(): number {
    return this.#list.offsetHeight / this.#count || this.height;
  }

  #fill(hasChanged: boolean): void {
    const count = this.#count;
    const top = Math.min(this.#top, count);
    const first = count > ALL_AT_ONCE ? Math.max(0, Math.floor(top / 10) * 10 - 10) : 0;
    if (first === this.#first && !hasChanged) return;
    this.#first = first;
    const length = count > ALL_AT_ONCE ? Math.min(WINDOW, count - first) : count;
    const rows = range(length).map((offset) =>
      set(this.#row(first + offset), {
        "aria-posinset": first + offset + 1,
        "aria-setsize": count,
      }),
    );
    this.#list.style.paddingTop = scaled(first * this.height);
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

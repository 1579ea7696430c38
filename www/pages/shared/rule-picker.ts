// A row of dials on which pins and gears are set by tapping. It never lets them clash.

import texts from "texts:site";
import { h, set, write } from "../../elements/shared/dom.js";
import { pageLanguage } from "./helpers.js";
import { ICONS, icon } from "./icons.js";
import { followRoot } from "./language.js";
import type { PinsAndGears } from "./pins-and-gears.js";

const PLACES = [1, 2, 3, 4, 5, 6];

export class RulePicker {
  readonly #pinned = new Set<number>();
  /** The places that are geared to the next one. */
  readonly #linked = new Set<number>();
  /** What each dial shows. */
  #faces: string[] = [];

  readonly #dials = PLACES.map((place) => this.#toggle("dial", () => this.#pin(place)));
  readonly #cogs = PLACES.slice(0, -1).map((place) =>
    this.#toggle("cog", () => this.#link(place), icon(ICONS.cog)),
  );
  readonly #legend = h("legend");
  readonly #help = h("p", "note");
  /** It fires a bubbling `input` event after each tap, as a field does. */
  readonly element = h(
    "fieldset",
    "rule-picker",
    this.#legend,
    h("div", { translate: "no" }, h("div", {}, ...this.#dials), h("div", {}, ...this.#cogs)),
    this.#help,
  );

  constructor() {
    this.setCode("");
    followRoot(() => this.#draw());
  }

  /** Only what fits the dials on show. The rest is remembered, in case the code grows again. */
  get value(): PinsAndGears {
    const places = PLACES.slice(0, this.#faces.length);
    const runs: number[][] = [];
    for (const place of places) {
      if (this.#linked.has(place - 1)) runs.at(-1)?.push(place);
      else runs.push([place]);
    }
    return {
      pins: places.filter((place) => this.#pinned.has(place)),
      gears: runs.filter((run) => run.length > 1),
    };
  }

  set value({ pins, gears }: PinsAndGears) {
    this.#pinned.clear();
    this.#linked.clear();
    for (const place of pins) this.#pinned.add(place);
    for (const place of gears.flatMap((gear) => gear.slice(0, -1))) this.#linked.add(place);
    this.#draw();
  }

  /**
   * Shows a dial for each digit of a code, which may be half typed. It shows at least as many as
   * `other` has, and with neither four.
   */
  setCode(code: string, other = ""): void {
    const [digits = [], others = []] = [code, other].map((each) => each.match(/\p{Nd}/gu) ?? []);
    const length = Math.min(
      PLACES.length,
      Math.max(2, Math.max(digits.length, others.length) || 4),
    );
    this.#faces = Array.from({ length }, (_, index) => digits[index] ?? "·");
    this.#draw();
  }

  #pin(place: number): void {
    if (this.#pinned.delete(place)) return;
    this.#pinned.add(place);
    this.#linked.delete(place - 1);
    this.#linked.delete(place);
  }

  #link(place: number): void {
    if (this.#linked.delete(place)) return;
    this.#linked.add(place);
    this.#pinned.delete(place);
    this.#pinned.delete(place + 1);
  }

  #toggle(kind: string, change: () => void, ...children: Node[]): HTMLButtonElement {
    const button = h("button", { type: "button", class: kind }, ...children);
    button.addEventListener("click", () => {
      change();
      this.#draw();
      this.element.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return button;
  }

  #draw(): void {
    const text = texts[pageLanguage()];
    const count = this.#faces.length;
    write(this.#legend, text.picker);
    write(this.#help, text.pickerHelp);
    for (const [index, dial] of this.#dials.entries()) {
      const place = index + 1;
      set(dial, {
        hidden: place > count,
        "aria-label": text.pin(place),
        "aria-pressed": `${this.#pinned.has(place)}`,
        "data-face": this.#faces[index],
        "data-linked": place < count && this.#linked.has(place),
      });
    }
    for (const [index, cog] of this.#cogs.entries()) {
      const place = index + 1;
      set(cog, {
        hidden: place >= count,
        "aria-label": text.gear(place),
        "aria-pressed": `${this.#linked.has(place)}`,
      });
    }
  }
}

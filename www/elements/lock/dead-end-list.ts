import { grouped } from "../../text/language.js";
import { h, write } from "../shared/dom.js";
import { Rows } from "./rows.js";
import type { Scene } from "./scene.js";

/** The dead ends of a lock too large for a maze, in a strip beneath the padlock. */
export class DeadEndList {
  readonly #title = h("p");
  readonly #rows = new Rows(2, 16);
  readonly #element = h(
    "div",
    { class: "dead-ends", part: "dead-ends" },
    this.#title,
    this.#rows.element,
  );
  #drawn: [Scene["text"]?, string[]?] = [];

  constructor(padlock: Element) {
    padlock.after(this.#element);
  }

  draw({ text, rules, dials }: Scene, isShown: boolean): void {
    const codes = rules.deadEnds;
    this.#element.hidden = !isShown;
    if (!isShown || (this.#drawn[0] === text && this.#drawn[1] === codes)) return;
    this.#drawn = [text, codes];
    const rows = Math.ceil(codes.length / Math.floor(24 / (dials + 1)));
    const across = Math.ceil(codes.length / rows);
    write(this.#title, `${text.deadEnds} (${grouped(codes.length)})`);
    this.#rows.show(text.deadEnds, rows, (row) =>
      h("li", { translate: "no" }, codes.slice(row * across, (row + 1) * across).join(" ")),
    );
  }
}

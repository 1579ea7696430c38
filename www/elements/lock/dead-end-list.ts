import { h, write } from "../../dom.js";
import type { Text } from "../../text/en/lock.js";
import { grouped } from "../../text/language.js";
import { Rows } from "./rows.js";

export class DeadEndList {
  readonly #title = h("p", "title");
  readonly #rows = new Rows(3);
  readonly element = h(
    "div",
    { class: "panel dead-ends", part: "dead-ends" },
    this.#title,
    this.#rows.element,
  );

  #drawn: [Text?, string[]?] = [];

  draw(text: Text, codes: string[], dials: number): void {
    if (this.#drawn[0] === text && this.#drawn[1] === codes) return;
    this.#drawn = [text, codes];
    this.element.hidden = codes.length === 0;
    const across = dials > 4 ? 4 : 5;
    write(this.#title, `${text.deadEnds} (${grouped(codes.length)})`);
    this.#rows.show(text.deadEnds, Math.ceil(codes.length / across), (row) => {
      const some = codes.slice(row * across, (row + 1) * across);
      return h("li", {}, ...some.flatMap((code) => [h("b", {}, code), " "]));
    });
  }
}

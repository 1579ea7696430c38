// Under the searches: the code pointed at, the dead ends and their buttons, and the legend.

import { button, label } from "../shared/controls.js";
import { h, write } from "../shared/dom.js";
import { marksOf, swatch } from "./marks.js";
import type { Picture } from "./pictures.js";
import type { Actions, Scene } from "./scene.js";

const MOST_LISTED = 40;

export class Pointer {
  readonly #reading = h("p", "reading");
  readonly #deadEnds = h("p", "dead-ends");
  readonly #toggle = button("", () => this.actions.toggleDeadEnd(this.#pointed));
  readonly #restore = button("", () => this.actions.restore());
  readonly #buttons = h("div", "edits", this.#toggle, this.#restore);
  readonly #switch = button("switch", () => this.actions.switchPicture());
  readonly element = h(
    "div",
    { class: "pointer", part: "pointer" },
    h("div", "readout", h("div", "note", this.#reading, this.#deadEnds), this.#switch),
    this.#buttons,
  );
  readonly #noHover = matchMedia("(hover: none)");
  #pointed = "";
  #listed = "";

  constructor(private readonly actions: Actions) {}

  draw(scene: Scene, reading: string): void {
    const { text, options, deadEnds, authored, pointed, pictures, picture } = scene;
    const help = picture === "tree" ? text.tree.help : text.help;
    this.#switch.hidden = pictures.length < 2;
    label(this.#switch, text.switchTo[picture === "tree" ? "map" : "tree"]);
    const canEdit = options.canEdit && scene.isMappable;
    this.#pointed = pointed;
    write(this.#reading, reading || help(this.#noHover.matches, canEdit));
    this.#reading.classList.toggle("idle", !reading);
    this.#buttons.hidden = !canEdit;
    label(this.#toggle, text.toggle, !!pointed);
    label(this.#restore, text.restore, authored !== deadEnds && `${authored}` !== `${deadEnds}`);

    // The reader's own come first, where a narrow line cannot cut them off.
    const added = authored === deadEnds ? [] : deadEnds.filter((code) => !authored.includes(code));
    const codes = [...new Set([...added, ...deadEnds.slice(0, MOST_LISTED)])];
    const title = codes.length ? text.deadEnds(deadEnds.length) : "";
    if (this.#listed === title + codes) return;
    this.#listed = title + codes;
    const items = codes.flatMap((code) => [
      " ",
      h("span", { "data-code": code, translate: "no" }, code),
    ]);
    const more = codes.length < deadEnds.length ? " …" : "";
    this.#deadEnds.replaceChildren(h("b", {}, title), ...items, more);
  }
}

export class Legend {
  readonly element = h("p", { class: "legend note", part: "legend" });
  #drawn = "";

  /** `picture` is none if the page has hidden it. */
  draw(scene: Scene, picture: Picture | undefined): void {
    const { text, palette, options } = scene;
    const marks = marksOf(scene, { ...options.shows, picture });
    const drawn = `${marks.map((mark) => text.legend[mark])}${palette.paper}${palette.ink}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.element.replaceChildren(
      ...marks.map((mark) =>
        h("span", { "data-mark": mark }, swatch(mark, palette) ?? "", text.legend[mark]),
      ),
    );
  }
}

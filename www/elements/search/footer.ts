// Under the searches: the code pointed at, the dead ends and their buttons, and the legend.

import type { Text } from "../../text/en/search.js";
import { button, label } from "../shared/controls.js";
import { h, set, write } from "../shared/dom.js";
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
    this.#deadEnds.replaceChildren(h("b", {}, title), ...items);
  }
}

export class Legend {
  readonly element = h("p", { class: "legend note", part: "legend" });

  /** It lists only what these searches can draw. */
  draw({ text, options, start, deadEnds, picture }: Scene, hasPicture: boolean): void {
    const hasMap = hasPicture && picture === "map";
    const hasTree = hasPicture && picture === "tree";
    const hasPriorities = options.algorithms.some((name) => name === "greedy" || name === "astar");
    const isTwoEnded = options.algorithms.includes("bidirectional");
    const { frontier, chart } = options.shows;
    const isDrawn: Record<keyof Text["legend"], boolean> = {
      ring: hasMap,
      box: hasPicture,
      corners: hasMap,
      current: hasTree,
      fresh: hasTree,
      waiting: hasTree,
      done: hasTree,
      again: hasTree,
      edge: !hasTree && (hasMap || frontier),
      start: !hasTree && (hasMap || chart),
      target: (hasPicture || chart) && isTwoEnded,
      fade: hasMap && start.length > 2,
      diamond: hasMap && isTwoEnded,
      route: hasPicture,
      wall: hasMap && deadEnds.length > 0,
      folded: hasTree,
      priority: hasTree && hasPriorities,
    };
    const entries = (Object.keys(isDrawn) as (keyof typeof isDrawn)[]).filter(
      (name) => isDrawn[name],
    );
    set(this.element, { "data-two-ended": isTwoEnded });
    if (this.element.textContent === entries.map((name) => text.legend[name]).join("")) return;
    this.element.replaceChildren(
      ...entries.map((name) => h("span", {}, h("i", name), text.legend[name])),
    );
  }
}

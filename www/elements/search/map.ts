// The map's canvas with its axes and caption, and pointing at its cells.

import { h, isShortcut, set, write } from "../shared/dom.js";
import { isPrinting } from "../shared/host-page.js";
import { Painter } from "./painter.js";
import type { Run } from "./run.js";
import type { Actions, Scene } from "./scene.js";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The narrowest cell, in CSS pixels, that can hold its code as well as its depth. */
const ROOMY = 21;
/** A mouse that stays on a cell for so many milliseconds means it, and is not just passing. */
const DWELL = 300;

export class CodeMap {
  readonly canvas = h("canvas", { tabindex: 0, role: "application", part: "map" });
  readonly #axes = ["across", "down"].map((way) => h("div", { class: way, "aria-hidden": true }));
  readonly #caption = h("p", "caption");
  readonly element = h(
    "div",
    "figure",
    h("div", "plot", ...this.#axes, this.canvas),
    this.#caption,
  );
  #scene: Scene | undefined;
  #painted: unknown[] = [];
  #width = 0;

  constructor(
    private readonly actions: Actions,
    private readonly index: number,
  ) {
    this.#followPointer();
    this.canvas.addEventListener("keydown", (event) => this.#onKey(event));
    this.canvas.addEventListener("focus", () => {
      if (!this.#scene?.pointed) actions.point(this.#scene?.start ?? "", true);
    });
  }

  #followPointer(): void {
    const { canvas, actions } = this;
    let [isFinger, since, meant] = [false, 0, ""];
    const noteDwell = ({ timeStamp }: Event) => {
      if (!meant || timeStamp - since > DWELL) meant = this.#scene?.pointed ?? "";
      since = timeStamp;
    };
    for (const type of ["pointerenter", "pointermove", "pointerdown"] as const) {
      canvas.addEventListener(type, (event) => {
        const { grid, pointed } = this.#scene ?? {};
        if (!grid) return;
        const { left, top, width } = canvas.getBoundingClientRect();
        const scale = grid.columns / width;
        const code = grid.code((event.clientX - left) * scale, (event.clientY - top) * scale);
        isFinger = event.pointerType === "touch";
        if (type !== "pointermove") [since, meant] = [event.timeStamp, code];
        else if (code !== pointed) noteDwell(event);
        actions.point(code);
      });
    }
    // On its way to the toggle button, a mouse crosses cells that the reader did not mean.
    canvas.addEventListener("pointerleave", (event) => {
      noteDwell(event);
      actions.point(meant);
    });
    // A finger cannot hover, so a tap only names the code, unless it answers a quiz.
    canvas.addEventListener("click", () => {
      const { options, pointed = "" } = this.#scene ?? {};
      if (!isFinger || options?.isQuiz) actions.choose(pointed, this.index);
    });
  }

  #onKey(event: KeyboardEvent): void {
    const { grid, pointed, start } = this.#scene ?? {};
    const [arrow, code] = [ARROWS[event.key], pointed || start];
    const isPress = event.key === "Enter" || event.key === " ";
    if (!grid || !code || isShortcut(event) || !(arrow || isPress)) return;
    event.preventDefault();
    const [column, row] = grid.cell(code);
    const stride = event.shiftKey ? (grid.dials === 2 ? 3 : grid.base) : 1;
    if (!arrow) this.actions.choose(code, this.index);
    else this.actions.point(grid.code(column + arrow[0] * stride, row + arrow[1] * stride), true);
  }

  /** A slide deck may enlarge the page, which only the rectangle shows. */
  measure(): void {
    this.#width = Math.max(this.canvas.clientWidth, this.canvas.getBoundingClientRect().width);
  }

  draw(scene: Scene, run: Run): void {
    const { canvas } = this;
    const { text, grid, step, pointed, palette } = scene;
    this.#scene = scene;
    if (!grid) return;
    const isRoomy = this.#width / grid.columns >= ROOMY;
    const hasAxes = grid.dials === 4 || (grid.dials === 2 && !isRoomy);
    const digits = hasAxes ? [..."0123456789".slice(grid.lowest)] : [];
    for (const axis of this.#axes) {
      if (axis.childElementCount === digits.length) continue;
      axis.replaceChildren(...digits.map((digit) => h("span", {}, digit)));
    }
    write(this.#caption, text.layout(grid.dials));
    set(canvas, { "aria-label": `${text.map}: ${text[run.algorithm]}` });

    const density = isPrinting() ? 3 : devicePixelRatio;
    const width = Math.round(this.#width * density);
    // A search that has finished looks the same at every later step.
    const picture = [
      run,
      width,
      Math.min(step, run.outline.steps),
      pointed,
      `${palette.paper}${palette.ink}`,
    ];
    if (!width || picture.every((part, index) => part === this.#painted[index])) return;
    this.#painted = picture;
    set(canvas, { width, height: Math.round((width * grid.rows) / grid.columns) });
    const context = canvas.getContext("2d", { alpha: false });
    if (context) new Painter(context, grid, scene, run, density).paint(isRoomy);
  }
}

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
/** Pixels for each CSS pixel on paper, which makes 480 to the inch. */
const PRINT_DENSITY = 5;

export class CodeMap {
  readonly surface = h("canvas", { tabindex: 0, role: "application", part: "map" });
  readonly #axes = ["across", "down"].map((way) => h("div", { class: way, "aria-hidden": true }));
  readonly #caption = h("p", "caption");
  readonly element = h(
    "div",
    "figure",
    h("div", "plot", ...this.#axes, this.surface),
    this.#caption,
  );
  #scene: Scene | undefined;
  #painted: unknown[] = [];
  #width = 0;

  constructor(
    private readonly actions: Actions,
    private readonly index: number,
  ) {
    let isFinger = false;
    this.surface.addEventListener("pointerdown", ({ pointerType }) => {
      isFinger = pointerType === "touch";
    });
    // A finger cannot hover, so a tap only names the code, unless it answers a quiz.
    this.surface.addEventListener("click", (event) => {
      if (!isFinger || this.#scene?.options.isQuiz) actions.choose(this.codeAt(event), index);
    });
    this.surface.addEventListener("keydown", (event) => this.#onKey(event));
    this.surface.addEventListener("focus", () => {
      if (!this.#scene?.pointed) actions.point(this.#scene?.start ?? "", true);
    });
  }

  /** The code in the cell under the pointer. */
  codeAt({ clientX, clientY }: MouseEvent): string {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const grid = this.#scene?.grid;
    const scale = (grid?.columns ?? 0) / width;
    return grid?.code((clientX - left) * scale, (clientY - top) * scale) ?? "";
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
    this.#width = Math.max(this.surface.clientWidth, this.surface.getBoundingClientRect().width);
  }

  draw(scene: Scene, run: Run): void {
    const canvas = this.surface;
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

    const density = isPrinting() ? PRINT_DENSITY : devicePixelRatio;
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

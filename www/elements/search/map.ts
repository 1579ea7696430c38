// The map's canvas with its axes and caption, and pointing at its cells. Rust paints it.

import { h, isShortcut, set, write } from "../shared/dom.js";
import { isPrinting } from "../shared/host-page.js";
import type { Actions, Scene } from "./scene.js";
import type { Grid, Search } from "./search.js";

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
  #shown: { scene: Scene; search: Search } | undefined;
  #painted: unknown[] = [];
  #width = 0;

  constructor(private readonly actions: Actions) {
    let isFinger = false;
    this.surface.addEventListener("pointerdown", ({ pointerType }) => {
      isFinger = pointerType === "touch";
    });
    // A finger cannot hover, so a tap only names the code.
    this.surface.addEventListener("click", (event) => {
      if (!isFinger) actions.toggleDeadEnd(this.codeAt(event));
    });
    this.surface.addEventListener("keydown", (event) => this.#onKey(event));
    this.surface.addEventListener("focus", () => {
      const scene = this.#shown?.scene;
      if (scene && !scene.pointed) actions.point(scene.start, true);
    });
  }

  /** The code in the cell under the pointer. */
  codeAt({ clientX, clientY }: MouseEvent): string {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const search = this.#shown?.search;
    const scale = (search?.outline.grid?.columns ?? 0) / width;
    return search?.codeOnMap((clientX - left) * scale, (clientY - top) * scale) ?? "";
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#shown || isShortcut(event)) return;
    const { scene, search } = this.#shown;
    const code = scene.pointed || scene.start;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const block = code.length === 2 ? 3 : (search.outline.grid?.block ?? 1);
      const stride = event.shiftKey ? block : 1;
      this.actions.point(search.codeOnMap(arrow[0] * stride, arrow[1] * stride, code), true);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.actions.toggleDeadEnd(code);
    } else return;
    event.preventDefault();
  }

  /** A slide deck may enlarge the page, which only the rectangle shows. */
  measure(): void {
    this.#width = Math.max(this.surface.clientWidth, this.surface.getBoundingClientRect().width);
  }

  draw(scene: Scene, search: Search): void {
    const canvas = this.surface;
    const { text, step, pointed, palette } = scene;
    const { grid } = search.outline;
    this.#shown = { scene, search };
    if (!grid) return;
    const digits = axisDigits(grid, this.#width);
    for (const axis of this.#axes) {
      if (axis.childElementCount === digits.length) continue;
      axis.replaceChildren(...digits.map((digit) => h("span", {}, digit)));
    }
    write(this.#caption, text.layout(grid.dials));
    set(canvas, { "aria-label": `${text.map}: ${text[search.algorithm]}` });

    const density = isPrinting() ? PRINT_DENSITY : devicePixelRatio;
    const width = Math.round(this.#width * density);
    // A search that has finished looks the same at every later step.
    const picture = [
      search,
      width,
      Math.min(step, search.outline.steps),
      pointed,
      `${palette.paper}${palette.ink}`,
    ];
    if (!width || picture.every((part, index) => part === this.#painted[index])) return;
    this.#painted = picture;
    paintMap(canvas, scene, search, this.#width, density);
  }
}

const isRoomy = (grid: Grid, width: number) => width / grid.columns >= ROOMY;

/** Along the top and the left of a map of this width. Cells that hold their own codes need none. */
export function axisDigits(grid: Grid, width: number): string[] {
  const hasAxes = grid.dials === 4 || (grid.dials === 2 && !isRoomy(grid, width));
  return hasAxes ? [..."0123456789".slice(-grid.block)] : [];
}

/** Rust paints a pixel for each cell here, and enlarges it. */
let scratchCanvas: HTMLCanvasElement | undefined;

/** `width` is in CSS pixels, and `density` is the canvas's pixels for each of them. */
export function paintMap(
  canvas: HTMLCanvasElement,
  { step, pointed, palette, textScale }: Scene,
  search: Search,
  width: number,
  density: number,
): void {
  const { grid } = search.outline;
  if (!grid) return;
  const pixels = Math.round(width * density);
  set(canvas, { width: pixels, height: Math.round((pixels * grid.rows) / grid.columns) });
  scratchCanvas ??= h("canvas");
  const scratch = set(scratchCanvas, { width: grid.columns, height: grid.rows }).getContext("2d");
  const context = canvas.getContext("2d", { alpha: false });
  if (!context || !scratch) return;
  const style = { palette, density, textScale, isRoomy: isRoomy(grid, width) };
  search.paintMap(context, scratch, step, pointed, style);
  // Chromium would print the drawing's strokes, at a scale that it rounds down. This makes it print pixels.
  if (isPrinting()) context.putImageData(context.getImageData(0, 0, 1, 1), 0, 0);
}

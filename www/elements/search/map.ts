// The canvas that Rust paints, and pointing at its cells.

import { h, isShortcut, set } from "../../dom.js";
import type { Outline, Replay } from "../models.js";

/** Custom properties, in the order of `Colour` in src/wasm/map.rs. */
const PALETTE = ["paper", "unseen", "ink", "start", "target", "start-edge", "target-edge", "route"];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Pointer {
  /** The cell pointed at, counted along the rows; -1 for none. */
  cell: number;
  pointAt(cell: number, announce: boolean): void;
  toggle(): void;
}

export class CodeMap {
  readonly canvas = h("canvas", { tabindex: 0, role: "application", part: "map" });
  readonly #scratch = h("canvas");
  #painted: unknown[] = [];
  #outline: Outline | undefined;
  /** In device pixels; 0 until the canvas has been laid out. */
  width = 0;

  constructor(pointer: Pointer) {
    const { canvas } = this;
    const cellAt = (column: number, row: number) => {
      const { columns = 1, rows = 1 } = this.#outline ?? {};
      const within = (index: number, count: number) =>
        Math.max(0, Math.min(count - 1, Math.floor(index)));
      return within(row, rows) * columns + within(column, columns);
    };
    const point = ({ clientX, clientY }: MouseEvent) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = (this.#outline?.columns ?? 0) / width;
      pointer.pointAt(cellAt((clientX - left) * scale, (clientY - top) * scale), false);
    };
    let isFinger = false;
    for (const type of ["pointermove", "pointerdown"] as const) {
      canvas.addEventListener(type, (event) => {
        isFinger = event.pointerType === "touch";
        point(event);
      });
    }
    canvas.addEventListener("pointerleave", () => isFinger || pointer.pointAt(-1, false));
    // A finger cannot hover, so a tap names the code, and a button toggles it.
    canvas.addEventListener("click", () => isFinger || pointer.toggle());
    canvas.addEventListener("focus", () => {
      if (pointer.cell < 0) pointer.pointAt(this.#outline?.startCell ?? -1, true);
    });
    canvas.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      const isPress = event.key === "Enter" || event.key === " ";
      if (isShortcut(event) || !(arrow || isPress)) return;
      event.preventDefault();
      const { columns = 1, startCell = 0 } = this.#outline ?? {};
      const cell = pointer.cell < 0 ? startCell : pointer.cell;
      const stride = event.shiftKey ? Math.round(Math.sqrt(columns)) : 1;
      if (!arrow) pointer.toggle();
      else
        pointer.pointAt(
          cellAt((cell % columns) + arrow[0] * stride, cell / columns + arrow[1] * stride),
          true,
        );
    });
  }

  draw(
    name: string,
    replay: Replay | undefined,
    outline: Outline | undefined,
    step: number,
    cursor: number,
  ): void {
    const { canvas, width } = this;
    this.#outline = outline;
    set(canvas, { "aria-label": name });
    if (!replay || !outline?.columns || !width) return;
    const style = getComputedStyle(canvas);
    const palette = PALETTE.map((colour) => style.getPropertyValue(`--${colour}`));
    // A search that has finished looks the same at every later step.
    const picture = [replay, width, Math.min(step, outline.steps), cursor, ...palette];
    if (picture.every((part, index) => part === this.#painted[index])) return;
    this.#painted = picture;
    const { columns, rows } = outline;
    const opaque = (element: HTMLCanvasElement) => element.getContext("2d", { alpha: false });
    const context = opaque(set(canvas, { width, height: Math.round((width * rows) / columns) }));
    const scratch = opaque(set(this.#scratch, { width: columns, height: rows }));
    if (context && scratch) replay.paint(context, scratch, palette, step, cursor);
  }
}

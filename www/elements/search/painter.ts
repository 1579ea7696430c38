// The map of every code, painted onto a canvas.

import { indexed } from "../shared/arrays.js";
import { type Colour, cssColour } from "../shared/colour.js";
import { h } from "../shared/dom.js";
import type { Cell, Grid } from "./grid.js";
import { isSwap, labelBlocks, labelCells } from "./labels.js";
import type { MapPalette } from "./palette.js";
import type { Run } from "./run.js";
import type { Scene } from "./scene.js";

/** A line through more codes than this would be a scribble over the whole map. */
const LONGEST_LINE = 40;

/** Marks differ by shape, so that none depends on colour. Each is drawn two units wide. */
const MARKS = {
  start: "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0",
  target: "M-.9-.9H.9V.9H-.9z",
  meeting: "M0-1.3 1.3 0 0 1.3-1.3 0z",
  taken: "M-1-.4V-1H-.4M.4-1H1V-.4M1 .4V1H.4M-.4 1H-1V.4",
  pointed: "M0-1V-1.8M1 0H1.8M0 1V1.8M-1 0H-1.8",
};

let scratch: HTMLCanvasElement | undefined;

export class Painter {
  readonly #palette: MapPalette;
  /** A cell's width and the thinnest line's, in the canvas's pixels. */
  readonly #size: number;
  readonly #line: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly grid: Grid,
    private readonly scene: Scene,
    private readonly run: Run,
    density: number,
  ) {
    this.#palette = scene.palette;
    this.#size = context.canvas.width / grid.columns;
    this.#line = Math.max(1, Math.floor(density));
  }

  /** `isRoomy` says whether a cell of a two-dial map has room for its own code. */
  paint(isRoomy: boolean): void {
    const { run, grid, context } = this;
    const { step, start, target, pointed } = this.scene;
    const isDone = step >= run.outline.steps;
    const home = pointed ? run.routeHome(pointed, step) : [];
    const route = home.length || !isDone ? home : run.route;
    context.lineJoin = context.lineCap = "round";
    const image = run.map(step, grid, route, this.#palette);
    this.#paintCells(image);
    this.#paintGaps();
    if (route.length <= LONGEST_LINE) this.#paintRoute(route);
    if (grid.dials === 3) labelBlocks(context, grid, this.scene, this.#line);
    this.#mark(start, MARKS.start);
    this.#mark(target, MARKS.target);
    if (!isDone) this.#mark(run.current(step), MARKS.taken);
    else if (run.outline.meeting !== target) this.#mark(run.outline.meeting, MARKS.meeting);
    this.#mark(pointed, MARKS.pointed);
    if (grid.dials === 2) labelCells(context, grid, this.scene, run, image, isRoomy);
  }

  /** One pixel for each cell, then enlarged: thousands of rectangles would take several frames. */
  #paintCells(image: ImageData): void {
    const { grid, context } = this;
    scratch ??= h("canvas", { width: 100, height: 100 });
    scratch.getContext("2d")?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    const { width, height } = context.canvas;
    context.drawImage(scratch, 0, 0, grid.columns, grid.rows, 0, 0, width, height);
  }

  /** Between the blocks, or between the cells of a lone block. */
  #paintGaps(): void {
    const { grid, context } = this;
    const { width, height } = context.canvas;
    const every = grid.dials === 2 ? 1 : grid.base;
    context.fillStyle = cssColour(this.#palette.paper);
    for (let cell = every; cell < grid.columns; cell += every) {
      const at = Math.round(cell * this.#size - this.#line / 2);
      context.fillRect(at, 0, this.#line, height);
      context.fillRect(0, at, width, this.#line);
    }
  }

  /** On two dials the cells are coloured and labelled, so only a swap's jump needs a line. */
  #paintRoute(route: string[]): void {
    const path = new Path2D();
    for (const [index, code] of indexed(route)) {
      const [x, y] = this.#centre(code);
      const [fromX, fromY] = this.#centre(route[index - 1] ?? code);
      if (this.grid.dials > 2) {
        path.moveTo(fromX, fromY);
        path.lineTo(x, y);
        path.arc(x, y, this.#line * 1.5, 0, 7);
      } else if (isSwap(code, route[index - 1])) {
        const inset = Math.sign(x - fromX) * this.#size * 0.45;
        path.moveTo(fromX + inset, fromY - inset);
        path.lineTo(x - inset, y + inset);
      }
    }
    this.#stroke(path, this.#palette.route, 1.5);
  }

  #mark(code: string | null | undefined, shape: string): void {
    if (!code) return;
    const reach = Math.max(this.#size * 0.46, this.#line * 4.5);
    const path = new Path2D();
    path.addPath(new Path2D(shape), new DOMMatrix([reach, 0, 0, reach, ...this.#centre(code)]));
    this.#stroke(path, this.#palette.ink, 1.5);
  }

  /** Over a halo, so that it shows on any cell. */
  #stroke(path: Path2D, colour: Colour, weight: number): void {
    const { context } = this;
    for (const halo of [1.5, 0]) {
      context.strokeStyle = cssColour(halo ? this.#palette.paper : colour);
      context.lineWidth = (weight + halo) * this.#line;
      context.stroke(path);
    }
  }

  #centre(code: string): Cell {
    const [column, row] = this.grid.cell(code);
    return [(column + 0.5) * this.#size, (row + 0.5) * this.#size];
  }
}

// The map of every code, painted onto a canvas.

import { h } from "../../dom.js";
import { type Colour, over } from "../colour.js";
import type { Cell, Grid } from "./grid.js";
import { cssColour, lettering, type MapPalette } from "./palette.js";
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
  /** Each cell's colour, by its code as a number. */
  readonly #colours: Colour[];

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
    this.#colours = Array(10 ** grid.dials).fill(scene.palette.unseen);
  }

  /** `isRoomy` says whether a cell of a two-dial map has room for its own code. */
  paint(isRoomy: boolean): void {
    const { run, grid, context } = this;
    const { step, start, target, pointed } = this.scene;
    const isDone = step >= run.outline.steps;
    const home = pointed ? run.replay.routeHome(pointed, step) : [];
    const route = home.length || !isDone ? home : run.route;
    context.lineJoin = context.lineCap = "round";
    this.#colourCells(route);
    this.#paintCells();
    this.#paintGaps();
    if (route.length <= LONGEST_LINE) this.#paintRoute(route);
    if (grid.dials === 3) this.#nameBlocks();
    this.#mark(start, MARKS.start);
    this.#mark(target, MARKS.target);
    if (!isDone) this.#mark(run.replay.current(step), MARKS.taken);
    else if (run.outline.meeting !== target) this.#mark(run.outline.meeting, MARKS.meeting);
    this.#mark(pointed, MARKS.pointed);
    if (grid.dials === 2) this.#labelCells(isRoomy);
  }

  #colourCells(route: string[]): void {
    const [palette, colours] = [this.#palette, this.#colours];
    const { replay, outline } = this.run;
    const deepest = Math.max(1, ...outline.bars.map(({ last }) => last));
    const shades = new Map<number, Colour>();
    const reaches = replay.reaches(this.scene.step);
    for (let number = 0; number < reaches.length; number++) {
      const reach = reaches[number];
      if (!reach) continue;
      const hue = reach > 0 ? palette.start : palette.target;
      const shade =
        shades.get(reach) ?? over(hue, palette.unseen, 1 - (0.6 * (Math.abs(reach) - 1)) / deepest);
      shades.set(reach, shade);
      colours[number] = shade;
    }
    for (const number of replay.waiting(this.scene.step)) {
      colours[number] = (reaches[number] ?? 0) > 0 ? palette.startFrontier : palette.targetFrontier;
    }
    for (const code of this.scene.deadEnds) colours[Number(code)] = palette.ink;
    for (const code of route) colours[Number(code)] = palette.route;
  }

  /** One pixel for each cell, then enlarged: thousands of rectangles would take several frames. */
  #paintCells(): void {
    const { grid, context } = this;
    const image = new ImageData(grid.columns, grid.rows);
    const pixels = image.data.fill(255);
    for (let row = 0, at = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++, at += 4) {
        const colour = this.#colours[grid.number(column, row)] ?? this.#palette.unseen;
        pixels[at] = colour[0];
        pixels[at + 1] = colour[1];
        pixels[at + 2] = colour[2];
      }
    }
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
    for (const [index, code] of route.entries()) {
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

  #nameBlocks(): void {
    const { grid, context } = this;
    this.#setFont(700, Math.max(this.#size * 1.2, this.#line * 9));
    context.lineWidth = this.#line * 3;
    context.strokeStyle = cssColour(this.#palette.paper);
    context.fillStyle = cssColour(this.#palette.ink);
    for (let digit = grid.lowest; digit < 10; digit++) {
      const [x, y] = this.#centre(`${digit}${grid.lowest}${grid.lowest}`);
      const inset = this.#line * 4;
      context.strokeText(`${digit}`, x + inset, y + inset);
      context.fillText(`${digit}`, x + inset, y + inset);
    }
  }

  /** Each cell's code, and under it the depth and an arrow to the parent. */
  #labelCells(isRoomy: boolean): void {
    const { grid, context, scene } = this;
    const size = this.#size;
    context.lineWidth = Math.max(this.#line, size / 30);
    for (let cell = 0; cell < grid.base ** 2; cell++) {
      const code = grid.code(cell % grid.base, cell / grid.base);
      const [spot, [x, y]] = [this.run.replay.spot(code, scene.step), this.#centre(code)];
      this.#setFont(spot ? 700 : 400, size * (isRoomy ? 0.33 : 0.5));
      const ground = this.#colours[Number(code)] ?? this.#palette.unseen;
      context.fillStyle = context.strokeStyle = cssColour(lettering(ground));
      if (isRoomy) context.fillText(code, x, y - (spot ? size * 0.16 : 0));
      if (scene.deadEnds.includes(code)) {
        context.fillRect(x - size * 0.35, y - this.#line, size * 0.7, this.#line);
      }
      if (!spot) continue;
      const [below, aside] = isRoomy ? [size * 0.2, size * 0.16] : [0, size * 0.22];
      context.fillText(`${spot.depth}`, spot.parent ? x - aside : x, y + below, aside * 2.3);
      if (spot.parent)
        this.#arrow(x + aside, y + below, aside * 0.7, heading(grid, code, spot.parent));
    }
  }

  #arrow(x: number, y: number, reach: number, angle: number): void {
    const { context } = this;
    const at = (turn: number, share: number): Cell => [
      x + Math.cos(angle + turn) * reach * share,
      y + Math.sin(angle + turn) * reach * share,
    ];
    context.beginPath();
    for (const tail of [at(0, -1), at(1.3, 0.75), at(-1.3, 0.75)]) {
      context.moveTo(...tail);
      context.lineTo(...at(0, 1));
    }
    context.stroke();
  }

  #setFont(weight: number, size: number): void {
    this.context.font = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
    this.context.textAlign = "center";
    this.context.textBaseline = "middle";
  }

  #centre(code: string): Cell {
    const [column, row] = this.grid.cell(code);
    return [(column + 0.5) * this.#size, (row + 0.5) * this.#size];
  }
}

const isSwap = (code: string, other = "") => code !== other && code === `${other[1]}${other[0]}`;

/** The way from a cell to its parent's. A turn that wraps round points off the near edge. */
function heading(grid: Grid, code: string, parent: string): number {
  const [[column, row], [toColumn, toRow]] = [grid.cell(code), grid.cell(parent)];
  const way = (gap: number) => Math.sign(Math.abs(gap) > 1 && !isSwap(code, parent) ? -gap : gap);
  return Math.atan2(way(toRow - row), way(toColumn - column));
}

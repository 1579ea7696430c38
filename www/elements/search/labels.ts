// What is written on the smaller maps.

import { type Colour, contrast, cssColour, over } from "../shared/colour.js";
import type { Grid } from "./grid.js";
import { lettering } from "./palette.js";
import type { Run } from "./run.js";
import type { Scene } from "./scene.js";

type Context = CanvasRenderingContext2D;

export const isSwap = (code: string, other = ""): boolean =>
  code !== other && code === `${other[1]}${other[0]}`;

/** Setting a canvas's font lays out the whole page, so it is left alone if it is right. */
function setFont(context: Context, size: number): void {
  const font = `bold ${Math.round(size)}px system-ui, sans-serif`;
  if (context.font !== font) context.font = font;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/** The first dial's digit, in the corner of each block of a three-dial map. */
export function labelBlocks(context: Context, grid: Grid, scene: Scene, thinnest: number): void {
  const [{ palette }, line] = [scene, thinnest * scene.textScale];
  const size = context.canvas.width / grid.columns;
  setFont(context, line * 10);
  context.lineWidth = line * 3;
  context.strokeStyle = cssColour(palette.paper);
  context.fillStyle = cssColour(palette.ink);
  for (let digit = grid.lowest; digit < 10; digit++) {
    const [column, row] = grid.cell(`${digit}${grid.lowest}${grid.lowest}`);
    const [x, y] = [column * size + line * 6, row * size + line * 8];
    context.strokeText(`${digit}`, x, y);
    context.fillText(`${digit}`, x, y);
  }
}

/** On two dials: each cell's depth and an arrow to its parent, under its code if `isRoomy`. */
export function labelCells(
  context: Context,
  grid: Grid,
  { step, deadEnds, palette }: Scene,
  run: Run,
  image: ImageData,
  isRoomy: boolean,
): void {
  const size = context.canvas.width / grid.columns;
  const [below, aside] = isRoomy ? [size * 0.2, size * 0.16] : [0, size * 0.22];
  const faint = over(lettering(palette.unseen), palette.unseen, 0.62);
  const canBeFaint = contrast(faint, palette.unseen) > 5;
  setFont(context, size * (isRoomy ? 0.33 : 0.5));
  context.lineWidth = Math.max(1, size / 26);
  for (let cell = 0; cell < grid.base ** 2; cell++) {
    const [column, row] = [cell % grid.base, Math.floor(cell / grid.base)];
    const code = grid.code(column, row);
    // On whole pixels, every cell can reuse the same few drawn glyphs.
    const [x, y] = [Math.round((column + 0.5) * size), Math.round((row + 0.5) * size)];
    const [spot, isDead] = [run.spot(code, step), deadEnds.includes(code)];
    const colour = cssColour(
      !spot && !isDead && canBeFaint ? faint : lettering(pixelOf(image, cell)),
    );
    context.fillStyle = context.strokeStyle = colour;
    if (isRoomy) context.fillText(code, x, y - (spot ? size * 0.16 : 0));
    if (isDead) {
      context.fillRect(x - size * 0.35, y - context.lineWidth, size * 0.7, context.lineWidth);
    }
    if (spot)
      context.fillText(`${spot.depth}`, spot.parent ? x - aside : x, y + below, aside * 2.3);
    if (spot?.parent)
      arrow(context, x + aside, y + below, aside * 0.7, heading(grid, code, spot.parent));
  }
}

function arrow(context: Context, x: number, y: number, reach: number, angle: number): void {
  const at = (turn: number, share: number): [number, number] => [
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

/** The way from a cell to its parent's. A turn that wraps round points off the near edge. */
function heading(grid: Grid, code: string, parent: string): number {
  const [[column, row], [toColumn, toRow]] = [grid.cell(code), grid.cell(parent)];
  const way = (gap: number) => Math.sign(Math.abs(gap) > 1 && !isSwap(code, parent) ? -gap : gap);
  return Math.atan2(way(toRow - row), way(toColumn - column));
}

function pixelOf({ data }: ImageData, index: number): Colour {
  const [red = 0, green = 0, blue = 0] = data.subarray(4 * index);
  return [red, green, blue, 1];
}

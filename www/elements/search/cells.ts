// The colour of every cell of one search's map, as an image with a pixel for each.

import { type Colour, over } from "../shared/colour.js";
import type { Grid } from "./grid.js";
import type { Run } from "./run.js";
import type { Scene } from "./scene.js";

/** How far the deepest codes fade towards the undiscovered ones. */
const FADE = 0.6;

const packed = ([red, green, blue]: Colour) => (255 << 24) | (blue << 16) | (green << 8) | red;

export class Cells {
  readonly image: ImageData;
  readonly #pixels: Int32Array;
  /** Each code's pixel: by its decimal number, and by the order in which the search found it. */
  readonly #byNumber: Uint16Array;
  readonly #byOrder: Int32Array;

  constructor(
    readonly run: Run,
    grid: Grid,
  ) {
    this.image = new ImageData(grid.columns, grid.rows);
    this.#pixels = new Int32Array(this.image.data.buffer);
    this.#byNumber = new Uint16Array(10 ** grid.dials);
    for (let pixel = 0; pixel < this.#pixels.length; pixel++) {
      this.#byNumber[grid.number(pixel % grid.columns, Math.floor(pixel / grid.columns))] = pixel;
    }
    this.#byOrder = run.replay.numbers().map((number) => this.#byNumber[number] ?? 0);
  }

  colour({ palette, step, deadEnds }: Scene, route: string[]): void {
    const [pixels, shades] = [this.#pixels, this.run.replay.shades(step)];
    const deepest = Math.max(1, ...this.run.outline.bars.map(({ last }) => last));
    const colourOf = (shade: number) => {
      const [side, depth] = [shade > 0 ? "start" : "target", Math.abs(shade) - 2] as const;
      if (depth < 0) return palette[`${side}Frontier`];
      return over(palette[side], palette.unseen, 1 - (FADE * depth) / deepest);
    };
    const known = new Map<number, number>();
    pixels.fill(packed(palette.unseen));
    for (let order = 0; order < shades.length; order++) {
      const shade = shades[order] ?? 0;
      let pixel = known.get(shade);
      if (!pixel) {
        pixel = packed(colourOf(shade));
        known.set(shade, pixel);
      }
      pixels[this.#byOrder[order] ?? 0] = pixel;
    }
    const cover = (codes: string[], colour: Colour) => {
      for (const code of codes) pixels[this.#byNumber[Number(code)] ?? 0] = packed(colour);
    };
    cover(deadEnds, palette.ink);
    cover(route, palette.route);
  }

  at(pixel: number): Colour {
    return [...this.image.data.subarray(4 * pixel, 4 * pixel + 3), 1] as Colour;
  }
}

// The sizes of a tree's parts. All follow from its box and its font, and none from the step.

import type { DrawnTree } from "./search.js";

/** A monospace digit's width, as a share of the font's size. */
const DIGIT = 0.61;
/** Around the whole tree, for the rings that mark a code. */
const MARGIN = 4;
/** The neighbours of a classic code, which a first layer should hold without folding. */
const FEWEST_ROWS = 11;

export interface Box {
  width: number;
  height: number;
  font: number;
}

export class TreeGeometry {
  readonly font: number;
  readonly codeWidth: number;
  readonly nodeWidth: number;
  readonly nodeHeight: number;
  readonly rows: number;
  /** How many columns fit in the box. */
  readonly inView: number;
  /** The heights of the depths above the layers, and of the counts below them. */
  readonly header: number;
  readonly footer: number;
  readonly #rowPitch: number;
  #pitch = 0;
  #left = 0;

  constructor(
    readonly box: Box,
    dials: number,
    hasPriorities: boolean,
  ) {
    const { height, font } = box;
    this.font = font;
    this.header = font * 1.4;
    this.footer = font * 1.5;
    this.codeWidth = Math.round(font * (dials * DIGIT + 0.7));
    this.nodeWidth = this.codeWidth + (hasPriorities ? Math.round(font * 2.1) : 0);
    const free = height - this.header - this.footer;
    const rowsOf = (pitch: number) => Math.floor(free / (font * pitch));
    this.rows = Math.max(3, rowsOf(1.75), Math.min(FEWEST_ROWS, rowsOf(1.2)));
    this.#rowPitch = free / this.rows;
    this.nodeHeight = Math.min(this.#rowPitch - 1.5, font * 1.4);
    this.inView = this.#columnsWithGap(0.6);
  }

  /** `gap` is a share of the font's size. */
  #columnsWithGap(gap: number): number {
    return Math.max(2, 1 + Math.floor(this.#span / (this.nodeWidth + this.font * gap)));
  }

  /** From the middle of the first column to that of the last, if they fill the box. */
  get #span(): number {
    return this.box.width - 2 * MARGIN - this.nodeWidth;
  }

  /** Spreads a tree that fits across the box. One that does not will scroll by whole columns. */
  fit({ width: columns }: DrawnTree): void {
    const gaps = Math.max(1, (columns > this.inView ? this.#columnsWithGap(1.2) : columns) - 1);
    const gap = this.#span / gaps - this.nodeWidth;
    this.#pitch = this.nodeWidth + Math.max(this.font * 0.6, Math.min(gap, this.font * 11));
    this.#left = MARGIN + this.nodeWidth / 2 + Math.max(0, this.#span - gaps * this.#pitch) / 2;
  }

  /** The room on an edge for its move; none where the layers are too close. */
  get moveWidth(): number {
    return this.#pitch - this.nodeWidth >= this.font * 2.7 ? this.font * 1.5 : 0;
  }

  get isRoomy(): boolean {
    return this.#pitch >= this.font * 4.2;
  }

  /** The middle of a column. */
  x(column: number): number {
    return Math.round(this.#left + column * this.#pitch);
  }

  y(row: number): number {
    return Math.round((this.header + (row + 0.5) * this.#rowPitch) * 2) / 2;
  }

  /** From a column's middle to just past its codes. */
  get reach(): number {
    return this.nodeWidth / 2 + MARGIN;
  }
}

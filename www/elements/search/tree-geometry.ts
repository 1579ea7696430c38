// The sizes of a tree's parts. On screen, none of them depends on the step.

import type { DrawnTree, TreeShape } from "./search.js";

// These lengths are shares of the font's size.
/** A monospace digit's width. */
const DIGIT = 0.61;
/** The heights of the depths above the layers, and of the counts below them. */
const HEADER = 1.4;
const FOOTER = 1.5;
/** From one row to the next. */
const ROW = { tight: 1.2, usual: 1.75, loose: 2.4 };
/** Between two columns. One that is `labelled` has room for the move. */
const GAP = { least: 0.6, tight: 0.9, scrolling: 1.2, labelled: 2.8, most: 11 };

/** Around the whole tree, in pixels, for the marks beside a code. */
const MARGIN = 7;
const SMALLEST_FONT = 9;
const FILE_FONT = 13;
/** The neighbours of a classic code, which a first layer should hold without folding. */
const FEWEST_ROWS = 11;

export interface Box {
  width: number;
  height: number;
  font: number;
}

const codeEms = (dials: number) => dials * DIGIT + 0.7;
const priorityEms = (hasPriorities: boolean) => (hasPriorities ? 2.1 : 0);

/** The text shrinks if that brings every layer into view, and grows if the tree has room to spare. */
export function geometryInBox(
  { width, height, font: usual }: Box,
  whole: TreeShape,
  dials: number,
  hasPriorities: boolean,
): TreeGeometry {
  const node = codeEms(dials) + priorityEms(hasPriorities);
  const fontAcross = (gap: number) => (width - 2 * MARGIN) / (whole.columns * (node + gap) - gap);
  const fontDown = height / (HEADER + FOOTER + whole.rows * ROW.usual);
  const shrunk = Math.min(usual, fontAcross(GAP.tight));
  const grown = Math.min(usual * 1.4, fontAcross(GAP.labelled + 1), fontDown);
  const isReadable = shrunk >= Math.max(SMALLEST_FONT, usual * 0.75);
  const font = Math.max(isReadable ? shrunk : usual, grown);

  const rowsOf = (pitch: number) => Math.floor((height / font - HEADER - FOOTER) / pitch);
  const rows =
    whole.rows <= rowsOf(ROW.tight)
      ? Math.max(whole.rows, rowsOf(ROW.loose))
      : Math.max(rowsOf(ROW.usual), Math.min(FEWEST_ROWS, rowsOf(ROW.tight)));
  return new TreeGeometry({ width, height, font }, Math.max(3, rows), dials, hasPriorities);
}

/** In a file, the box is as large as the tree. A tall tree's columns stand apart, so its edges do too. */
export function geometryInFile(
  tree: DrawnTree,
  dials: number,
  hasPriorities: boolean,
): TreeGeometry {
  const gap = Math.min(GAP.labelled + 0.2 * tree.rows, GAP.most);
  const pitch = codeEms(dials) + priorityEms(hasPriorities) + gap;
  const width = Math.ceil(FILE_FONT * (tree.width * pitch - gap)) + 2 * MARGIN + 1;
  const height = Math.ceil(FILE_FONT * (HEADER + FOOTER + tree.rows * ROW.usual));
  return new TreeGeometry({ width, height, font: FILE_FONT }, tree.rows, dials, hasPriorities);
}

export class TreeGeometry {
  readonly font: number;
  readonly codeWidth: number;
  readonly nodeWidth: number;
  readonly nodeHeight: number;
  /** How many columns fit in the box. */
  readonly inView: number;
  readonly header: number;
  readonly footer: number;
  readonly #rowPitch: number;
  #pitch = 0;
  #left = 0;

  constructor(
    readonly box: Box,
    readonly rows: number,
    dials: number,
    hasPriorities: boolean,
  ) {
    const { height, font } = box;
    this.font = font;
    this.header = font * HEADER;
    this.footer = font * FOOTER;
    this.codeWidth = Math.round(font * codeEms(dials));
    this.nodeWidth = this.codeWidth + Math.round(font * priorityEms(hasPriorities));
    this.#rowPitch = (height - this.header - this.footer) / rows;
    this.nodeHeight = Math.min(this.#rowPitch - 1.5, font * 1.4);
    this.inView = this.#columnsWithGap(GAP.least);
  }

  #columnsWithGap(gap: number): number {
    return Math.max(2, 1 + Math.floor(this.#span / (this.nodeWidth + this.font * gap)));
  }

  /** From the middle of the first column to that of the last, if they fill the box. */
  get #span(): number {
    return this.box.width - 2 * MARGIN - this.nodeWidth;
  }

  /** Spreads a tree that fits across the box. One that does not will scroll by whole columns. */
  fit({ width: columns }: DrawnTree): void {
    const gaps = Math.max(
      1,
      (columns > this.inView ? this.#columnsWithGap(GAP.scrolling) : columns) - 1,
    );
    const gap = this.#span / gaps - this.nodeWidth;
    this.#pitch =
      this.nodeWidth + Math.max(this.font * GAP.least, Math.min(gap, this.font * GAP.most));
    this.#left = MARGIN + this.nodeWidth / 2 + Math.max(0, this.#span - gaps * this.#pitch) / 2;
  }

  /** The room on an edge for its move; none where the layers are too close. */
  get moveWidth(): number {
    return this.#pitch - this.nodeWidth >= this.font * GAP.labelled ? this.font * 1.5 : 0;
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

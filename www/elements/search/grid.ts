// The layout of the map.

export type Cell = [column: number, row: number];

/** Past this, a cell would be smaller than a pixel. */
export const MAPPED_DIALS = 4;

const grids: Record<string, Grid> = {};

/**
 * Where each code lies. The last two dials give the row and column within a block, and any dials
 * before them pick the block, so a larger map is a sheet of two-dial maps.
 */
export class Grid {
  /** The digits on a dial, which is also a block's width in cells. */
  readonly base: number;
  readonly columns: number;
  readonly rows: number;
  #cells: Uint32Array | undefined;

  /** There is none for a lock that is too large to map. */
  static of(dials: number, lowest: number): Grid | undefined {
    if (dials > MAPPED_DIALS) return undefined;
    const key = `${dials} ${lowest}`;
    grids[key] ??= new Grid(dials, lowest);
    return grids[key];
  }

  private constructor(
    readonly dials: number,
    readonly lowest: number,
  ) {
    this.base = 10 - lowest;
    const across = dials === 2 ? 1 : dials === 4 ? this.base : lowest ? 3 : 5;
    this.columns = across * this.base;
    this.rows = this.base ** dials / this.columns;
  }

  /** The code in each cell as a number, row by row. */
  get cells(): Uint32Array {
    this.#cells ??= Uint32Array.from({ length: this.columns * this.rows }, (_, cell) =>
      this.number(cell % this.columns, Math.floor(cell / this.columns)),
    );
    return this.#cells;
  }

  /** The code in a cell, as a number. */
  number(column: number, row: number): number {
    const { base, lowest, dials } = this;
    const [across, down] = [Math.floor(column / base), Math.floor(row / base)];
    const within = ((row % base) + lowest) * 10 + (column % base) + lowest;
    if (dials === 2) return within;
    const block =
      dials === 3 ? (down * this.columns) / base + across : (down + lowest) * 10 + across;
    return (block + lowest) * 100 + within;
  }

  /** A point beyond an edge reads as the nearest cell. */
  code(column: number, row: number): string {
    const within = (place: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor(place)));
    const number = this.number(within(column, this.columns), within(row, this.rows));
    return `${number}`.padStart(this.dials, "0");
  }

  cell(code: string): Cell {
    const { base, lowest } = this;
    const place = [...code].reduce((sum, digit) => sum * base + Number(digit) - lowest, 0);
    const [block, across] = [Math.floor(place / base ** 2), this.columns / base];
    return [
      (block % across) * base + (place % base),
      Math.floor(block / across) * base + (Math.floor(place / base) % base),
    ];
  }
}

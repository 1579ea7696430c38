// A route drawn as threads, one for each digit. They cross at swaps, and carry a bead for each turn.

import type { ThreadedRoute } from "#wasm/open_the_lock.js";
import { indexed } from "./arrays.js";
import { svg } from "./dom.js";

const SPACING = 52;
const BAND = 24;
const TOP = 32;
/** How far a thread reaches beyond its first and last bands. */
const STUB = 4;
/** A longer route would be too tall to take in, or too small to read. */
const MOST_BANDS = 24;
/** Okabe and Ito's colours, less the two that vanish on white or on black. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** How a route's threads are laid out. Each band holds the moves up to the step at which it ends. */
export interface ThreadLayout {
  ends: number[];
  /** The distance between two places, and the height of a band. */
  spacing: number;
  band: number;
  /** The colour behind a bead's text. */
  paper: string;
}

/** The threads and their beads. Place 1 is at x = `spacing`, and the first band begins at y = 0. */
export function drawThreads(
  { moves, path, threads }: ThreadedRoute,
  { ends, spacing, band, paper }: ThreadLayout,
): SVGElement[] {
  const lines: SVGElement[] = [];
  const beads: SVGElement[] = [];
  for (const [index, places] of indexed(threads)) {
    const place = (step: number) => places[step] ?? 0;
    const x = (step: number) => place(step) * spacing;
    const digit = (step: number) => path[step]?.[place(step) - 1];
    const stroke = COLOURS[index];
    let line = `M${x(0)} ${-STUB}`;
    for (const [row, end] of indexed(ends)) {
      const top = row * band;
      const across = x(end) - x(end - 1);
      if (across) line += `V${top}c0 ${band / 2} ${across} ${band / 2} ${across} ${band}`;
      if (digit(end) === digit(end - 1)) continue;
      const turns = `${moves[end - 1]?.[0] === "U" ? "↑" : "↓"}${end - (ends[row - 1] ?? 0)}`;
      const middle = top + band / 2;
      const bead = { x: x(end) - 17, y: middle - 10, width: 34, height: 20, rx: 10 };
      beads.push(
        svg("rect", { ...bead, fill: paper, stroke, "stroke-width": 2 }),
        centredText(x(end), middle + 5, 13, turns),
      );
    }
    const d = `${line}V${ends.length * band + STUB}`;
    lines.push(svg("path", { d, fill: "none", stroke, "stroke-width": 3 }));
  }
  return [...lines, ...beads];
}

export function centredText(x: number, y: number, size: number, text: string): SVGElement {
  return svg(
    "text",
    { x, y, "font-size": size, "font-weight": 700, "text-anchor": "middle" },
    text,
  );
}

/** The picture is decoration: whoever shows it adds a caption that says the same in words. */
export function routePicture(route: ThreadedRoute, pins: number[] = []): SVGElement | undefined {
  const { moves, path, threads } = route;
  // Each band is one swap, or a run of one turn.
  const ends = moves.flatMap((move, step) =>
    move[0] === "S" || move !== moves[step + 1] ? [step + 1] : [],
  );
  if (ends.length > MOST_BANDS) return undefined;
  const bottom = TOP + BAND * ends.length;
  const width = (threads.length + 1) * SPACING;
  const height = bottom + 30;
  const lanes = pins.map((pin) =>
    svg("rect", { x: pin * SPACING - 16, width: 32, height, rx: 16, opacity: 0.1 }),
  );
  const layout = { ends, spacing: SPACING, band: BAND, paper: "var(--paper, Canvas)" };
  const digits = (code = "", y: number) =>
    [...code].map((digit, index) => centredText((index + 1) * SPACING, y, 20, digit));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, fill: "currentColor", "aria-hidden": true },
    ...lanes,
    svg("g", { transform: `translate(0 ${TOP})` }, ...drawThreads(route, layout)),
    ...digits(path[0], TOP - 10),
    ...digits(path.at(-1), bottom + 24),
  );
}

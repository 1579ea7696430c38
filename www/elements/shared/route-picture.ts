// A route drawn as threads, one for each digit. They cross at swaps, and carry a bead for each turn.

import type { ThreadedRoute } from "#wasm/open_the_lock.js";
import { indexed } from "./arrays.js";
import { svg } from "./dom.js";

const SPACING = 52;
const BAND = 24;
const TOP = 28;
/** A longer route would be too tall to take in, or too small to read. */
const MOST_BANDS = 24;
/** Okabe and Ito's colours, less the two that vanish on white or on black. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** The picture is decoration: whoever shows it adds a caption that says the same in words. */
export function routePicture(
  { moves, path, threads }: ThreadedRoute,
  pins: number[] = [],
): SVGElement | undefined {
  // Each band is one swap, or a run of one turn. These are the steps at which the bands end.
  const ends = moves.flatMap((move, step) =>
    move[0] === "S" || move !== moves[step + 1] ? [step + 1] : [],
  );
  if (ends.length > MOST_BANDS) return undefined;
  const bottom = TOP + BAND * ends.length + 8;
  const [width, height] = [(threads.length + 1) * SPACING, bottom + 26];
  const words = (x: number, y: number, size: number, text: string) =>
    svg("text", { x, y, "font-size": size, "font-weight": 700 }, text);

  const lanes = pins.map((pin) =>
    svg("rect", { x: pin * SPACING - 16, width: 32, height, rx: 16, opacity: 0.1 }),
  );
  const lines: SVGElement[] = [];
  const marks: SVGElement[] = [];
  for (const [index, places] of indexed(threads)) {
    const place = (step: number) => places[step] ?? 0;
    const x = (step: number) => place(step) * SPACING;
    const digit = (step: number) => path[step]?.[place(step) - 1] ?? "";
    const stroke = COLOURS[index];
    let line = `M${x(0)} ${TOP}`;
    for (const [band, end] of indexed(ends)) {
      const [y, by] = [TOP + 4 + band * BAND, x(end) - x(end - 1)];
      if (by) line += `V${y}c0 ${BAND / 2} ${by} ${BAND / 2} ${by} ${BAND}`;
      if (digit(end) === digit(end - 1)) continue;
      const turns = `${moves[end - 1]?.[0] === "U" ? "↑" : "↓"}${end - (ends[band - 1] ?? 0)}`;
      const bead = { x: x(end) - 17, y: y + 2, width: 34, height: 20, rx: 10, stroke };
      marks.push(
        svg("rect", { ...bead, fill: "var(--paper, Canvas)", "stroke-width": 2 }),
        words(x(end), y + 17, 13, turns),
      );
    }
    lines.push(svg("path", { d: `${line}V${bottom}`, fill: "none", stroke, "stroke-width": 3 }));
    const last = moves.length;
    marks.push(words(x(0), TOP - 6, 20, digit(0)), words(x(last), bottom + 20, 20, digit(last)));
  }
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height, "aria-hidden": true };
  const look = { fill: "currentColor", "text-anchor": "middle" };
  return svg("svg", { ...frame, ...look }, ...lanes, ...lines, ...marks);
}

// A route drawn as lines from the start's dials to the target's places. Crossings are its swaps.

import { svg } from "./dom.js";
import type { Solution } from "./types.js";

const SPACING = 48;
const TOP = 32;
/** Okabe and Ito's colours, less the two that vanish on white or on black. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** The picture is decoration: whoever shows it adds a caption that says the same in words. */
export function pairingPicture({ moves, path }: Solution): { picture: SVGElement; swaps: number } {
  const [start = "", target = ""] = [path[0], path.at(-1)];
  const swaps = moves.filter((move) => move[0] === "S").length;
  // Each swap has a band of its own, so that no two crossings fall together.
  const band = Math.max(20, 72 / Math.max(1, swaps));
  const bottom = TOP + band * Math.max(1, swaps);
  const x = (place: number) => (place + 0.5) * SPACING;

  // Follow each dial through the moves that Rust gave, to see where it ends and how far it turned.
  const places = [...start].map((_, from) => ({ from, turns: 0, line: `M${x(from)} ${TOP}` }));
  let y = TOP;
  for (const move of moves) {
    const place = Number(move[1]) - 1;
    const [dial, neighbour] = [places[place], places[place + 1]];
    if (dial && neighbour && move[0] === "S") {
      const cross = (by: number) => `V${y}c0 ${band / 2} ${by} ${band / 2} ${by} ${band}`;
      dial.line += cross(SPACING);
      neighbour.line += cross(-SPACING);
      places.splice(place, 2, neighbour, dial);
      y += band;
    } else if (dial) {
      dial.turns += move[0] === "U" ? 1 : -1;
    }
  }

  const words = (place: number, baseline: number, size: number, text: string) =>
    svg("text", { x: x(place), y: baseline, "font-size": size, "font-weight": 700 }, text);
  const parts = places.flatMap(({ from, turns, line }, to) => [
    svg("path", { d: `${line}V${bottom}`, fill: "none", stroke: COLOURS[from], "stroke-width": 3 }),
    words(from, TOP - 8, 22, start.charAt(from)),
    words(to, bottom + 24, 22, target.charAt(to)),
    words(to, bottom + 42, 14, turns ? `${turns > 0 ? "↑" : "↓"}${Math.abs(turns)}` : ""),
  ]);
  const [width, height] = [start.length * SPACING, bottom + 50];
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height, "aria-hidden": true };
  const picture = svg("svg", { ...frame, fill: "currentColor", "text-anchor": "middle" }, ...parts);
  return { picture, swaps };
}

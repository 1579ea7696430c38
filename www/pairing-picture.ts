// A route drawn as lines from the start's dials to the target's places. Crossings are its swaps.

import { svg } from "./dom.js";
import type { Solution } from "./types.js";

const SPACING = 48;
/** Okabe and Ito's colours, less the two that vanish on white or on black. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** The picture is decoration: whoever shows it adds a caption that says the same in words. */
export function pairingPicture({ moves, path }: Solution): { picture: SVGElement; swaps: number } {
  const [start = "", target = ""] = [path[0], path.at(-1)];
  // Follow each dial through the moves that Rust gave, to see where it ends and how far it turned.
  const places = [...start].map((_, from) => ({ from, turns: 0 }));
  let swaps = 0;
  for (const move of moves) {
    const place = Number(move[1]) - 1;
    const dial = places[place];
    if (move[0] === "S") {
      places.splice(place + 1, 0, ...places.splice(place, 1));
      swaps += 1;
    } else if (dial) {
      dial.turns += move[0] === "U" ? 1 : -1;
    }
  }

  const x = (place: number) => (place + 0.5) * SPACING;
  const words = (place: number, y: number, size: number, text: string) =>
    svg("text", { x: x(place), y, "font-size": size, "font-weight": size > 20 ? 700 : 500 }, text);
  const parts = places.flatMap(({ from, turns }, to) => [
    svg("path", {
      // Each line bends a little differently, so that three never cross at one point.
      d: `M${x(from)} 30C${x(from)} ${54 + (from % 2) * 22} ${x(to)} ${54 + (from % 2) * 22} ${x(to)} 100`,
      fill: "none",
      stroke: COLOURS[from],
      "stroke-width": 3,
      "stroke-linecap": "round",
    }),
    words(from, 21, 22, start.charAt(from)),
    words(to, 125, 22, target.charAt(to)),
    words(to, 144, 13, turns ? `${turns > 0 ? "↑" : "↓"}${Math.abs(turns)}` : "·"),
  ]);
  const width = start.length * SPACING;
  const frame = { viewBox: `0 0 ${width} 150`, width, height: 150, "aria-hidden": true };
  const picture = svg("svg", { ...frame, fill: "currentColor", "text-anchor": "middle" }, ...parts);
  return { picture, swaps };
}

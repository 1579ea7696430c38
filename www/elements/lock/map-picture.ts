// A two-dial lock as a map. Dial 1 runs up, as its arrows point, and dial 2 across.

import { range } from "../shared/arrays.js";
import { svg } from "../shared/dom.js";
import type { Scene } from "./scene.js";

/** The picture's units for one square, and for the margin that holds the digits. */
export const SQUARE = 10;
/** Older steps of a very long trail are left out. */
const LONGEST_TRAIL = 200;

export interface Point {
  x: number;
  y: number;
}

export function centreOf([first, second]: string, lowest: number): Point {
  return { x: (Number(second) - lowest + 0.5) * SQUARE, y: (9.5 - Number(first)) * SQUARE };
}

/** A path's turns as solid lines, and its swaps as dotted ones. */
function pathLines(name: string, codes: string[], moves: string[], lowest: number): SVGElement {
  const lines = { turns: "", swaps: "" };
  const points = codes.map((code) => centreOf(code, lowest));
  for (let index = Math.max(0, moves.length - LONGEST_TRAIL); index < moves.length; index++) {
    const [from, to] = points.slice(index, index + 2) as [Point, Point];
    if (moves[index]?.[0] === "S") {
      lines.swaps += `M${from.x} ${from.y}L${to.x} ${to.y}`;
      continue;
    }
    // Half a line from each end, so that a turn that wraps round leaves by one edge and enters by the other.
    const half = ((moves[index]?.[0] === "U" ? 1 : -1) * SQUARE) / 2;
    const [x, y] = [from.x === to.x ? 0 : half, from.y === to.y ? 0 : -half];
    lines.turns += `M${from.x} ${from.y}l${x} ${y}M${to.x} ${to.y}l${-x} ${-y}`;
  }
  const swaps = svg("path", { d: lines.swaps, "stroke-dasharray": "0.1 3" });
  return svg("g", { class: name }, svg("path", { d: lines.turns }), swaps);
}

export function mapPicture({ now, rules, review, square, markedSquares }: Scene): SVGElement {
  const { lowest, code, target } = now;
  const size = (10 - lowest) * SQUARE;
  const path = (name: string, d: string) => svg("path", { class: name, d });
  const box = (of: string) => {
    const { x, y } = centreOf(of, lowest);
    return `M${x - 5} ${y - 5}h10v10h-10z`;
  };
  const spot = (name: string, of: string) => {
    const { x, y } = centreOf(of, lowest);
    return svg("circle", { class: name, cx: x, cy: y, r: 3.4 });
  };

  const digits = range(10 - lowest).map((index) => String(lowest + index));
  const lines = digits.map(
    (_, index) => `M${index * SQUARE} 0v${size}M0 ${index * SQUARE}h${size}`,
  );
  const labels = digits.flatMap((digit) => {
    const { x, y } = centreOf(digit + digit, lowest);
    return [
      svg("text", { class: digit === code[0] && "here", x: -5, y: y + 2.5 }, digit),
      svg("text", { class: digit === code[1] && "here", x, y: size + 7.5 }, digit),
    ];
  });
  const flag = centreOf(target, lowest);
  const swap = now.solved ? undefined : now.map?.exits.find(([move]) => move[0] === "S");
  const route = review?.route;
  const viewBox = `${-SQUARE} 0 ${size + SQUARE} ${size + SQUARE}`;
  return svg(
    "svg",
    { class: "map", viewBox, "aria-hidden": true },
    path("floor", `M0 0h${size}v${size}H0z`),
    path("grid", lines.join("")),
    path("walls", rules.deadEnds.map(box).join("")),
    path("goal", box(target)),
    rules.swaps ? path("mirror", `M0 ${size} ${size} 0`) : "",
    square ? path("waypoint", box(square)) : "",
    path("marked-squares", markedSquares.map(box).join("")),
    route ? pathLines("shortest", route.path, route.moves, lowest) : "",
    pathLines("walked", now.map?.trail ?? [], now.moves, lowest),
    path("flag", `M${flag.x - 2.5} ${flag.y}l2 2 3-4`),
    swap ? spot("ring", swap[1]) : "",
    spot("you", code),
    ...labels,
  );
}

// The marks that the map, the tree, the frontier and the chart share, for a legend on screen or in a file.

import type { Text } from "../../text/en/search.js";
import { type Colour, cssColour, over } from "../shared/colour.js";
import { svg } from "../shared/dom.js";
import type { MapPalette } from "./palette.js";
import type { Picture } from "./pictures.js";
import type { Scene } from "./scene.js";

export type Mark = keyof Text["legend"];

export const SWATCH = { width: 16, height: 12 };

/** Only those that these parts can draw for these searches. */
export function marksOf(
  { options: { algorithms }, start, deadEnds }: Scene,
  { picture, frontier, chart }: { picture: Picture | undefined; frontier: boolean; chart: boolean },
): Mark[] {
  const hasMap = picture === "map";
  const hasTree = picture === "tree";
  const hasCodes = !!picture || frontier || chart;
  const isTwoEnded = algorithms.includes("bidirectional");
  const isDrawn: Record<Mark, boolean> = {
    start: hasMap,
    target: !!picture,
    current: !!picture || frontier,
    fresh: hasTree || frontier,
    waiting: hasCodes,
    done: !!picture || chart,
    fade: hasMap && start.length > 2,
    again: hasTree,
    fromTarget: hasCodes && isTwoEnded,
    meeting: hasMap && isTwoEnded,
    route: !!picture,
    dead: !!picture && deadEnds.length > 0,
    move: hasTree,
    folded: hasTree,
    priority: hasTree && algorithms.some((name) => name === "greedy" || name === "astar"),
  };
  return (Object.keys(isDrawn) as Mark[]).filter((mark) => isDrawn[mark]);
}

/** None for a mark that its words show by themselves. */
export function swatch(mark: Mark, palette: MapPalette): SVGElement | undefined {
  const { ink, paper, start, startFrontier } = palette;
  const stroke = (colour: Colour, width: number) => ({
    stroke: cssColour(colour),
    "stroke-width": width,
  });
  const box = (fill: Colour, more = {}) =>
    svg("rect", { x: 1, y: 1, width: 14, height: 10, rx: 1, fill: cssColour(fill), ...more });
  const line = (d: string, colour = ink, width = 1.5) =>
    svg("path", { d, fill: "none", ...stroke(colour, width) });
  const rightHalf = { x: 8, width: 7 };
  const shapes: Record<Mark, () => SVGElement[]> = {
    start: () => [svg("circle", { cx: 8, cy: 6, r: 5, fill: "none", ...stroke(ink, 1.5) })],
    target: () => [line("M1.5 .5h13v11h-13zM4 3h8v6h-8z", ink, 1)],
    current: () => [box(start, stroke(ink, 2))],
    fresh: () => [box(paper, { rx: 5, ...stroke(startFrontier, 1.5) })],
    waiting: () => [box(startFrontier, { rx: 5 })],
    done: () => [box(start)],
    fade: () => [box(start), box(over(palette.unseen, start, 0.6), rightHalf)],
    again: () => [box(paper, { ...stroke(ink, 1), "stroke-dasharray": "3 2" })],
    fromTarget: () => [box(palette.target), box(palette.targetFrontier, rightHalf)],
    meeting: () => [line("M8 1l5 5-5 5-5-5z")],
    route: () => [box(palette.route)],
    dead: () => [box(ink), line("M5.5 3.5l5 5m0-5l-5 5", paper)],
    move: () => [],
    folded: () => [],
    priority: () => [],
  };
  const drawn = shapes[mark]();
  const frame = { ...SWATCH, viewBox: `0 0 ${SWATCH.width} ${SWATCH.height}`, "aria-hidden": true };
  return drawn.length ? svg("svg", frame, ...drawn) : undefined;
}

// A search tree in SVG. Its look is all in attributes, so a copy of it needs no stylesheet.

import { compactCount } from "../../text/language.js";
import { type Colour, cssColour, over } from "../shared/colour.js";
import { set, svg, write } from "../shared/dom.js";
import { KeyedGroup } from "./keyed-group.js";
import { lettering, type MapPalette } from "./palette.js";
import type { Scene } from "./scene.js";
import type { DrawnTree, Search, TreeColumn, TreeNode } from "./search.js";
import type { TreeGeometry } from "./tree-geometry.js";

const FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

/** What one drawing needs. `letter` names a priority, as `f` does in `f=3`. */
export interface TreeFrame {
  tree: DrawnTree;
  geometry: TreeGeometry;
  scene: Scene;
  letter: string;
}

export function priorityLetter({ algorithm }: Search): string {
  return algorithm === "astar" ? "f" : algorithm === "greedy" ? "h" : "";
}

type Point = [x: number, y: number];

const text = () => svg("text", {});
const line = (name: string, width: number) =>
  svg("path", { class: name, fill: "none", "stroke-width": width, "stroke-linecap": "round" });
/** Away from the root: the target's tree grows to the left. */
const outwards = ({ side }: TreeNode | TreeColumn) => (side === "start" ? 1 : -1);
const muted = ({ ink, paper }: MapPalette, share = 0.72) => cssColour(over(ink, paper, share));

export class TreePicture {
  /** All the edges of a kind are one path, which is much quicker to draw than one each. */
  readonly #paths = {
    edges: line("edges", 1),
    gaps: set(line("gaps", 2), { "stroke-dasharray": "0.1 4" }),
    wayHome: line("way-home", 2),
    trail: line("trail", 2),
    marks: line("marks", 1),
    crosses: line("crosses", 1.5),
  };
  readonly #nodes = new KeyedGroup<TreeNode>(() =>
    svg("g", { "font-weight": 700 }, svg("rect", {}), text()),
  );
  readonly #columns = new KeyedGroup<TreeColumn>(() =>
    svg("g", {}, text(), svg("g", {}, svg("rect", {}), text())),
  );
  readonly element = svg(
    "svg",
    { "font-family": FONT, "text-anchor": "middle", "aria-hidden": true, translate: "no" },
    ...Object.values(this.#paths),
    this.#columns.element,
    this.#nodes.element,
  );

  draw(frame: TreeFrame): void {
    const { tree, geometry } = frame;
    const last = Math.max(0, ...tree.columns.map(({ column }) => column));
    const width = Math.max(geometry.box.width, geometry.x(last) + geometry.reach);
    const { height } = geometry.box;
    const viewBox = `0 0 ${width} ${height}`;
    set(this.element, { width, height, viewBox, "font-size": geometry.font });
    const { scene, letter } = frame;
    const look = [
      geometry.box,
      geometry.rows,
      geometry.nodeWidth,
      geometry.x(0),
      geometry.x(1),
      scene.palette,
      scene.text.tree.rootDepth,
      letter,
    ];
    const lookKey = JSON.stringify(look);
    this.#nodes.draw(
      tree.nodes,
      lookKey + tree.hasRoute,
      (node) => `${node.column} ${node.row}`,
      (element, node) => drawNode(element, node, frame),
    );
    this.#columns.draw(
      tree.columns,
      lookKey,
      ({ column }) => `${column}`,
      (element, column) => drawColumn(element, column, frame),
    );
    this.#drawEdges(frame);
  }

  #drawEdges(frame: TreeFrame): void {
    const { tree, geometry, scene } = frame;
    const nodes = new Map(tree.nodes.map((node) => [node.code, node]));
    const parents = new Set(tree.nodes.map(({ parent }) => parent));
    let edges = "";
    let gaps = "";
    let wayHome = "";
    let marks = "";
    let crosses = "";
    for (const node of tree.nodes) {
      const parent = nodes.get(node.parent ?? "");
      if (parent && node.isOnWayHome) wayHome += edge(parent, node, geometry);
      else if (parent) edges += edge(parent, node, geometry);
      else if (node.parent) gaps += edgeAcrossGap(node, frame);
      if (node.code === scene.target) marks += ring(node, geometry, 2.5);
      const [x, y] = pointBeside(node, outwards(node), geometry, 4);
      if (node.state === "dead") crosses += `M${x - 2} ${y - 2}l4 4m0 -4l-4 4`;
      if (node.hasFoldedChildren && !parents.has(node.code)) marks += `M${x - 2} ${y}h4m-2 -2v4`;
    }
    const [near, far] = (tree.bridge ?? []).map((code) => nodes.get(code));
    if (near && far) {
      const way = outwards(near);
      wayHome += curve(pointBeside(near, way, geometry), pointBeside(far, -way, geometry));
    }
    const { palette } = scene;
    const paths = this.#paths;
    const ink = cssColour(palette.ink);
    const homeColour = tree.hasRoute ? cssColour(palette.route) : ink;
    set(paths.edges, { d: edges, stroke: muted(palette, 0.45) });
    set(paths.gaps, { d: gaps, stroke: homeColour });
    set(paths.wayHome, { d: wayHome, stroke: homeColour, "stroke-width": tree.hasRoute ? 3 : 2 });
    set(paths.marks, { d: marks, stroke: ink });
    set(paths.crosses, { d: crosses, stroke: ink });
  }

  /** Rings the code pointed at, and traces as much of its way home as is drawn. */
  drawTrail({ tree, geometry }: TreeFrame, { pointed, palette }: Scene): void {
    const find = (code: string | null) => tree.nodes.find((node) => node.code === code);
    let node = find(pointed);
    let d = node ? ring(node, geometry, 2) : "";
    while (node) {
      const parent = find(node.parent);
      if (parent) d += edge(parent, node, geometry);
      node = parent;
    }
    set(this.#paths.trail, { d, stroke: cssColour(palette.startFrontier) });
  }
}

function label(element: Element, caption: string, attributes: Parameters<typeof set>[1]): void {
  set(element, attributes);
  // Keeping the text node spares the browser a new layout object.
  write(element.firstChild ?? element, caption);
}

/** A code that waits is round and one that was taken is square. Those that this step looked at are hollow. */
function drawNode(element: Element, node: TreeNode, frame: TreeFrame): void {
  const { tree, geometry, scene, letter } = frame;
  const { nodeWidth: width, nodeHeight: height, codeWidth, moveWidth, font } = geometry;
  const { palette } = scene;
  const { state, side } = node;
  const child = (index: number) => element.children[index] ?? element.appendChild(text());
  const box = child(0);
  const code = child(1);
  const isRoute = tree.hasRoute && node.isOnWayHome;
  const isSeen = node.isSeen && !isRoute && state !== "current";
  const waiting = palette[`${side}Frontier`];
  const grounds = {
    current: palette[side],
    done: palette[side],
    waiting,
    new: palette.paper,
    dead: palette.ink,
  };
  const ground: Colour = isRoute ? palette.route : isSeen ? palette.paper : grounds[state];
  const isTarget = node.code === scene.target;
  const isInked = state === "current" || isSeen || isTarget;
  const outline = isInked ? palette.ink : state === "new" && !isRoute && waiting;
  set(element, {
    transform: `translate(${geometry.x(node.column)} ${geometry.y(node.row)})`,
    fill: cssColour(lettering(ground)),
    "data-code": node.code,
    "data-state": state,
    "data-seen": isSeen,
    "data-route": isRoute,
  });
  set(box, {
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: (state === "waiting" || state === "new") && !isTarget ? height / 2 : 1.5,
    fill: cssColour(ground),
    stroke: outline && cssColour(outline),
    "stroke-width": state === "current" ? 2.5 : isSeen || isTarget ? 1 : 1.5,
    "stroke-dasharray": isSeen && "3 2",
  });
  label(code, node.code, { x: state === "dead" ? 0 : (codeWidth - width) / 2, y: font * 0.36 });
  const small = { y: font * 0.3, "font-size": font * 0.82, "font-weight": 400 };
  if (letter)
    label(child(2), state === "dead" ? "" : `${letter}=${node.priority}`, {
      ...small,
      x: codeWidth / 2 - font * 0.2,
    });
  if (!moveWidth) return;
  const x = (-outwards(node) * (width + moveWidth + 2)) / 2;
  label(child(letter ? 3 : 2), node.edge ?? "", { ...small, x, fill: muted(palette) });
}

/** Its depth stands above it, and the count of its folded codes below. */
function drawColumn(element: Element, column: TreeColumn, { geometry, scene }: TreeFrame): void {
  const { font, footer, box } = geometry;
  const [heading, fold] = element.children as unknown as Element[];
  const [pill, count] = (fold?.children ?? []) as Element[];
  if (!heading || !fold || !pill || !count) return;
  const { first, last, folded } = column;
  const transform = `translate(${geometry.x(column.column)})`;
  set(element, { transform, fill: muted(scene.palette), "font-size": font * 0.86 });
  const isNamed = first === 0 && geometry.isRoomy && geometry.nodeWidth > font * 2.5;
  const depth = isNamed ? scene.text.tree.rootDepth : `${first}`;
  label(heading, first === last ? depth : "…", { y: font * 0.9 });

  const caption = folded ? `+${compactCount(folded)}` : "";
  const width = font * (caption.length * 0.53 + 0.5);
  const top = box.height - footer + 2;
  const height = footer - 2;
  const ground = cssColour(scene.palette.unseen);
  set(fold, { "data-unfolds": column.next, display: !folded && "none" });
  set(pill, { x: -width / 2, y: top, width, height, rx: 3, fill: ground });
  label(count, caption, { y: top + height / 2 + font * 0.3, fill: cssColour(scene.palette.ink) });
}

/** A point `gap` beyond the left (-1) or right (1) end of a code. */
function pointBeside(node: TreeNode, way: number, geometry: TreeGeometry, gap = 0): Point {
  return [geometry.x(node.column) + way * (geometry.nodeWidth / 2 + gap), geometry.y(node.row)];
}

function curve([x, y]: Point, [toX, toY]: Point): string {
  const middle = (x + toX) / 2;
  return `M${x} ${y}C${middle} ${y} ${middle} ${toY} ${toX} ${toY}`;
}

/** It stops short of the child where the move is written. */
function edge(parent: TreeNode, child: TreeNode, geometry: TreeGeometry): string {
  const way = outwards(child);
  const gap = geometry.moveWidth && geometry.moveWidth + 2;
  return curve(pointBeside(parent, way, geometry), pointBeside(child, -way, geometry, gap));
}

/** From the root, over the layers that are folded away. */
function edgeAcrossGap(node: TreeNode, { tree, geometry }: TreeFrame): string {
  const root = tree.nodes.find(({ side, parent }) => side === node.side && !parent);
  return root ? edge(root, node, geometry) : "";
}

function ring(node: TreeNode, geometry: TreeGeometry, gap: number): string {
  const [x, y] = pointBeside(node, -1, geometry, gap);
  const width = geometry.nodeWidth + 2 * gap;
  const height = geometry.nodeHeight + 2 * gap;
  return `M${x} ${y - height / 2}h${width}v${height}h${-width}z`;
}

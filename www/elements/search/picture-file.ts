// What a search view shows, as one SVG that needs no page around it.

import { grouped } from "../../text/language.js";
import { indexed } from "../shared/arrays.js";
import { h, set, svg } from "../shared/dom.js";
import { PRINTED } from "../shared/host-theme.js";
import { type Block, flow, onPaper, stack, words } from "../shared/svg-blocks.js";
import { axisDigits, paintMap } from "./map.js";
import { marksOf, SWATCH, swatch } from "./marks.js";
import { shortened, status } from "./messages.js";
import { mapPalette } from "./palette.js";
import type { PictureFile } from "./picture-channel.js";
import type { Scene } from "./scene.js";
import type { DrawnTree, Grid, Search } from "./search.js";
import { geometryInFile } from "./tree-geometry.js";
import { priorityLetter, TreePicture } from "./tree-picture.js";

// Lengths are in pixels.
const GAP = 16;
const MAP_WIDTH = 540;
const AXIS = 16;
/** Two searches stand side by side if they fit in this. */
const PAIR_WIDTH = 1300;
/** The map is a bitmap, with so many of its pixels for each of the file's. */
const MAP_DENSITY = 3;
/** A longer list of codes loses its middle. */
const LISTED_DIGITS = 300;

/** A map or a tree, with the words that go under it. */
interface Drawing {
  picture: Block;
  note: string;
  isFolded: boolean;
}

export function pictureFile(shown: Scene): PictureFile | undefined {
  const { text, options, searches, start, target, step, deadEnds } = shown;
  if (searches.some(({ outline }) => !outline.discovered)) return undefined;
  const picture = shown.picture ?? "tree";
  const scene: Scene = {
    ...shown,
    options: { ...options, shows: { ...options.shows, controls: false } },
    palette: mapPalette(PRINTED),
    textScale: 1,
    pointed: "",
  };
  const drawn = searches.map((search) => {
    const { grid } = search.outline;
    const drawing =
      picture === "map" && grid ? drawMap(scene, search, grid) : drawTree(scene, search);
    return { ...drawing, panel: panel(scene, search, drawing) };
  });
  const panels = flow(
    drawn.map(({ panel }) => panel),
    PAIR_WIDTH,
    2 * GAP,
    GAP,
  );
  const marks = marksOf(scene, { picture, frontier: false, chart: false }).filter(
    (mark) => mark !== "folded" || drawn.some(({ isFolded }) => isFolded),
  );
  const legend = marks.map((mark) => {
    const node = swatch(mark, scene.palette);
    const sample = node ? [{ node: svg("g", {}, set(node, { y: 3 })), ...SWATCH }] : [];
    return flow([...sample, words(text.legend[mark])], Number.POSITIVE_INFINITY, 4);
  });
  const whole = stack([
    panels,
    ...codeList(text.deadEnds(deadEnds.length), deadEnds, panels.width),
    flow(legend, panels.width, 14),
  ]);

  const names = options.algorithms.map((algorithm) => text[algorithm]).join(", ");
  return {
    name: [picture, ...options.algorithms, start, target, "step", step].join("-"),
    svg: onPaper(`${names}: ${start} → ${target}`, whole),
  };
}

function panel(scene: Scene, search: Search, { picture, note }: Drawing): Block {
  const { text, options, start, target, step } = scene;
  const progress = search.progress(step);
  const [message] = status(scene, search, search.moment(step, 0, false).taken);
  const upper = stack([
    words(`${text[search.algorithm]}: ${start} → ${target}`, { size: 16, isBold: true }),
    picture,
    ...(note ? [words(note)] : []),
    words(message, { isBold: true }),
    words(text.discovered(progress.discovered)),
  ]);
  // In a quiz, the frontier's order is the answer.
  const waiting = options.shows.frontier && !options.isQuiz ? progress.frontier : [];
  const frontier = `${text.frontiers[search.algorithm].name} · ${grouped(waiting.length)}`;
  const { route } = progress;
  return stack([upper, ...codeList(route ? text.path : frontier, route ?? waiting, upper.width)]);
}

/** Nothing, if there are no codes. */
function codeList(title: string, codes: string[], width: number): Block[] {
  const items = shortened(codes, LISTED_DIGITS).map((code) => words(code));
  return items.length ? [flow([words(title, { isBold: true }), ...items], width, 6)] : [];
}

/** A layout keeps rows for the codes that are folded away, but a file cannot unfold them. */
function withoutEmptyRows(tree: DrawnTree): DrawnTree {
  const used = [...new Set(tree.nodes.map(({ row }) => row))].sort((one, other) => one - other);
  const nodes = tree.nodes.map((node) => ({ ...node, row: used.indexOf(node.row) }));
  return { ...tree, nodes, rows: used.length };
}

function drawTree(scene: Scene, search: Search): Drawing {
  const tree = withoutEmptyRows(search.treeForFile(scene.step));
  const letter = priorityLetter(search);
  const geometry = geometryInFile(tree, scene.start.length, !!letter);
  geometry.fit(tree);
  const drawn = new TreePicture();
  drawn.draw({ tree, geometry, scene, letter });
  const leftOut = tree.columns.reduce((sum, { folded }) => sum + folded, 0);
  const { width, height } = geometry.box;
  return {
    picture: { node: set(drawn.element, { overflow: "visible" }), width, height },
    note: leftOut ? scene.text.tree.leftOut(leftOut) : "",
    isFolded: leftOut > 0,
  };
}

function drawMap(scene: Scene, search: Search, grid: Grid): Drawing {
  const canvas = h("canvas");
  paintMap(canvas, scene, search, MAP_WIDTH, MAP_DENSITY);
  const digits = axisDigits(grid, MAP_WIDTH);
  const axis = digits.length && AXIS;
  const size = { width: MAP_WIDTH, height: canvas.height / MAP_DENSITY };
  const node = svg(
    "g",
    { "font-size": 11, "text-anchor": "middle" },
    svg("image", { x: axis, y: axis, ...size, href: canvas.toDataURL() }),
  );
  for (const [index, digit] of indexed(digits)) {
    const along = axis + ((index + 0.5) * MAP_WIDTH) / digits.length;
    node.append(
      svg("text", { x: along, y: 11 }, digit),
      svg("text", { x: 7, y: along + 4 }, digit),
    );
  }
  return {
    picture: { node, width: axis + size.width, height: axis + size.height },
    note: scene.text.layout(grid.dials).replace("\n", " "),
    isFolded: false,
  };
}

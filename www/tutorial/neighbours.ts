// Section 2: the code on the two-dial lock, with its neighbours around it.

import { svg } from "../dom.js";
import type { OpenTheLockElement } from "../element.js";
import { byId } from "../site/helpers.js";
import { words } from "./text.js";

const RADIUS = 105;

function node(code: string, x: number, y: number, className?: string): SVGElement {
  const label = svg("text", { x, y: y + 7, "font-size": 20, "font-weight": 700 }, code);
  return svg("g", { class: className }, svg("circle", { cx: x, cy: y, r: 25 }), label);
}

function draw(code: string): void {
  const spokes = Object.entries(words.moves).map(([move, caption], index) => {
    const angle = (index * 2 * Math.PI) / 5;
    const [x, y] = [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
    return { next: OpenTheLock.applyMove(code, move), caption, x, y };
  });
  const parts = spokes.flatMap(({ next, caption, x, y }) => [
    svg("line", { x2: x, y2: y }),
    node(next, x, y),
    svg("text", { x, y: y + (y < 0 ? -33 : 43), "font-size": 13 }, caption),
  ]);
  const frame = {
    viewBox: "-150 -155 300 295",
    width: 320,
    fill: "currentColor",
    "text-anchor": "middle",
  };
  const name = words.neighbours(code, spokes.map(({ next }) => next).join(", "));
  const picture = svg(
    "svg",
    { ...frame, role: "img", "aria-label": name },
    ...parts,
    node(code, 0, 0, "here"),
  );
  byId("neighbours").replaceChildren(picture);
}

export function wireNeighbours(): void {
  const lock = byId<OpenTheLockElement>("walker");
  lock.addEventListener("lock-move", ({ detail }) => draw(detail.code));
  if (lock.state) draw(lock.state.code);
}

// The opening's ornament: a search spreading in layers, and the route that it finds.

import { each } from "./markup.js";

const LAYER_SIZES = [1, 5, 12, 19, 26];
const SPACING = 36;
/** The route ends at this dot of the last layer. */
const TARGET = 4;

/** Each dot's parent is the nearest one in the layer inside it. */
function dot(depth: number, index: number) {
  const turn = (index + 0.3) / (LAYER_SIZES[depth] ?? 1);
  const [x, y] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)].map((unit) =>
    (unit * depth * SPACING).toFixed(1),
  );
  const inner = LAYER_SIZES[depth - 1] ?? 1;
  return { depth, x, y, parent: Math.round(turn * inner - 0.3 + inner) % inner };
}

export function ripple(): string {
  const dots = LAYER_SIZES.flatMap((size, depth) =>
    Array.from({ length: size }, (_, index) => dot(depth, index)),
  );
  const route = [dot(LAYER_SIZES.length - 1, TARGET)];
  for (let last = route[0]; last?.depth; last = route.at(-1)) {
    route.push(dot(last.depth - 1, last.parent));
  }
  const branches = each(dots.slice(1), ({ depth, x, y, parent }) => {
    const inner = dot(depth - 1, parent);
    return `M${x} ${y}L${inner.x} ${inner.y}`;
  });
  return `<svg class="ripple" viewBox="-156 -156 312 312" aria-hidden="true">
${each(LAYER_SIZES, (_, depth) => `<circle class="layer" r="${depth * SPACING}"/>`)}
<path d="${branches}"/>
${each(dots, ({ depth, x, y }) => `<circle cx="${x}" cy="${y}" r="${7 - depth}"/>`)}
<g class="found"><path d="M${each(route, ({ x, y }) => `${x} ${y}`)}"/>
${each(route, ({ x, y }) => `<circle cx="${x}" cy="${y}" r="7"/>`)}</g>
</svg>`;
}

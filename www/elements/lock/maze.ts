// A two-dial lock's dead ends as a maze: dial 1 across, dial 2 up. It shows no route.

import { h, set, svg, write } from "../shared/dom.js";
import type { Scene, Setting } from "./scene.js";

export function hasMaze({ dials, rules, isCompact }: Setting): boolean {
  return dials === 2 && rules.deadEnds.length > 0 && !isCompact;
}

/** The picture's units for one cell. */
const CELL = 10;

export class Maze {
  readonly #picture = svg("svg", { "aria-hidden": true });
  readonly #up = h("span");
  readonly #across = h("span", "across");
  readonly #words = h("span", "unseen");
  readonly #element = h(
    "div",
    { class: "maze", part: "dead-ends" },
    this.#words,
    h("div", { "aria-hidden": true }, this.#up, this.#picture, this.#across),
  );

  constructor(parent: Element) {
    parent.append(this.#element);
  }

  draw(scene: Scene): void {
    const { text, now, rules } = scene;
    this.#element.hidden = !hasMaze(scene);
    if (this.#element.hidden) return;
    write(this.#up, `↑ ${text.dial(2)}`);
    write(this.#across, `${text.dial(1)} →`);
    write(this.#words, `${text.deadEnds} (${rules.deadEnds.length}) ${rules.deadEnds.join(" ")}`);

    const count = 10 - now.lowest;
    const size = count * CELL;
    const x = (digit: unknown) => (Number(digit) - now.lowest + 0.5) * CELL;
    const y = (digit: unknown) => size - x(digit);
    const square = ([first, second]: string) => `M${x(first) - 5} ${y(second) - 5}h10v10h-10z`;
    const path = (name: string, d: string) => svg("path", { class: name, d });
    const spot = (name: string, first: unknown, second: unknown) =>
      svg("circle", { class: name, cx: x(first), cy: y(second), r: 3.4 });
    const [first, second] = now.code;

    const digits = Array.from({ length: count }, (_, index) => String(now.lowest + index));
    const lines = digits.map((digit) => `M${x(digit) + 5} 0v${size}M0 ${y(digit) + 5}h${size}`);
    const labels = digits.flatMap((digit) => [
      svg("text", { class: digit === first && "here", x: x(digit), y: size + 8.5 }, digit),
      svg("text", { class: digit === second && "here", x: -5, y: y(digit) + 2.5 }, digit),
    ]);
    // A swap jumps across the mirror, to the ring.
    const mirror = [path("mirror", `M0 ${size} ${size} 0`), spot("mirror", second, first)];
    set(this.#picture, { viewBox: `-10 0 ${size + 10} ${size + 10}` }).replaceChildren(
      path("floor", `M0 0h${size}v${size}H0z`),
      path("grid", lines.join("")),
      path("walls", rules.deadEnds.map(square).join("")),
      path("goal", square(now.target)),
      path("flag", `M${x(now.target[0]) - 2.5} ${y(now.target[1])}l2 2 3-4`),
      ...(rules.swaps ? mirror : []),
      spot("you", first, second),
      ...labels,
    );
  }
}

// The frontier, drawn as the queue, stack or priority queue that it is.

import { h, set, write } from "../../dom.js";
import { grouped } from "../../text/language.js";
import type { Moment, Run, Spot } from "./run.js";
import type { Scene } from "./scene.js";
import type { ShownAlgorithm } from "./types.js";

/** The space between two codes, as in the stylesheet. */
const GAP = 3;
/** The way, in codes' widths, from which a code that has just joined slides in. */
const JOINS_FROM: Partial<Record<ShownAlgorithm, number>> = { bfs: 2, bidirectional: 2, dfs: -1 };

/** What stands under a code: its priority if it has one, and otherwise its depth. */
export function standing({ depth, estimate }: Spot, algorithm: ShownAlgorithm): string {
  return algorithm === "astar"
    ? `${depth}+${estimate}=${depth + (estimate ?? 0)}`
    : `${estimate ?? depth}`;
}

export class Frontier {
  readonly #name = h("b");
  readonly #key = h("span", "note");
  readonly #ends = [h("span"), h("span")] as const;
  readonly #lanes: HTMLElement[];
  readonly element: HTMLElement;
  #width = 0;
  /** The step last drawn, and where each code then stood, so that a step can be seen to happen. */
  #step = 0;
  #places = new Map<string, number>();

  constructor(
    private readonly algorithm: ShownAlgorithm,
    private readonly isQuiz: boolean,
  ) {
    const sides = algorithm === "bidirectional" ? ["start", "target"] : ["start"];
    this.#lanes = sides.map((side) =>
      h("div", { class: `lane ${side}`, translate: "no" }, chip(false), h("div", "tube")),
    );
    this.element = h(
      "div",
      { class: `frontier ${algorithm}`, part: "frontier" },
      h("p", "spread", this.#name, this.#key),
      ...this.#lanes,
      h("p", "spread note ends", ...this.#ends),
    );
  }

  measure(): void {
    this.#width = this.element.clientWidth;
  }

  /** A code's width, and how many fit in the tube beside the one taken. */
  room({ start }: Scene): [width: number, count: number] {
    const least = this.algorithm === "astar" ? 46 : this.isQuiz ? 44 : 28;
    const free = this.#width - 16;
    const count = Math.max(4, Math.floor(free / (Math.max(least, start.length * 8 + 6) + GAP)));
    return [Math.floor(free / count) - GAP, count - 1];
  }

  draw(scene: Scene, run: Run, { taken, frontiers }: Moment): void {
    const { name, key, ends } = scene.text.frontiers[this.algorithm];
    const sizes = frontiers.slice(0, this.#lanes.length).map(({ size }) => grouped(size));
    // In a quiz, neither the words nor the order may give the answer away.
    const isQueue = (JOINS_FROM[this.algorithm] ?? 0) > 0;
    const isShuffled = this.isQuiz && !(this.algorithm in JOINS_FROM);
    const { oldest, newest } = scene.text;
    const ages = this.algorithm === "dfs" ? [newest, oldest] : [oldest, newest];
    const [leaves = "", joins = ""] = this.isQuiz ? ages : ends;
    write(this.#name, `${name} · ${sizes.join(" + ")}`);
    write(this.#key, key);
    write(this.#ends[0], leaves);
    write(this.#ends[1], joins);

    const [width, count] = this.room(scene);
    const step = Math.min(scene.step, run.outline.steps);
    const isMoving =
      Math.abs(step - this.#step) === 1 && !matchMedia("(prefers-reduced-motion)").matches;
    const places = new Map<string, number>();
    const fill = (element: Element, item: Spot | number | undefined, place: number) => {
      const spot = typeof item === "object" ? item : undefined;
      write(element.children[0] as Element, spot?.code ?? (item ? "…" : ""));
      write(
        element.children[1] as Element,
        spot ? standing(spot, this.algorithm) : item ? compact(Number(item)) : "",
      );
      set(element, {
        "data-code": spot?.code,
        "data-fresh": spot?.isFresh,
        "aria-disabled": this.isQuiz && place > 0 && !spot,
      });
      if (!spot) return;
      places.set(spot.code, place);
      const was = this.#places.get(spot.code);
      if (!isMoving || was === place) return;
      const shift =
        was === undefined ? (spot.isFresh && JOINS_FROM[this.algorithm]) || 0 : was - place;
      const from = {
        translate: `${shift * (width + GAP)}px`,
        opacity: was === undefined ? 0 : 1,
        offset: 0,
      };
      element.animate([from], { duration: 260, easing: "ease-out" });
    };

    this.element.style.setProperty("--chip", `${width}px`);
    for (const [index, lane] of this.#lanes.entries()) {
      const { size = 0, ends: spots = [] } = frontiers[index] ?? {};
      const items = folded(spots, size, count, isQueue, isShuffled);
      const [outside, tube] = lane.children as unknown as [Element, Element];
      fill(outside, taken && (taken.side === "target") === (index === 1) ? taken : undefined, 0);
      // Buttons stay where they are, and so does the focus.
      while (tube.childElementCount > items.length) tube.lastChild?.remove();
      while (tube.childElementCount < items.length) tube.append(chip(this.isQuiz));
      for (const [place, item] of items.entries())
        fill(tube.children[place] as Element, item, place + 1);
    }
    [this.#step, this.#places] = [step, places];
  }
}

function chip(isButton: boolean): HTMLElement {
  return h(
    isButton ? "button" : "span",
    { class: "chip", type: isButton && "button" },
    h("b"),
    " ",
    h("small"),
  );
}

/** A count that fits under a code. */
function compact(count: number): string {
  return `+${count < 1000 ? count : `${Math.round(count / 1000)}k`}`;
}

/** The two ends, with the number of codes between them in place of the middle. */
function folded(
  ends: Spot[],
  size: number,
  count: number,
  isQueue: boolean,
  byAge: boolean,
): (Spot | number)[] {
  // More is shown of the end at which things happen.
  const head = isQueue ? Math.floor((count - 1) / 2) : Math.floor((count - 1) * 0.75);
  const shown = size > count ? [...ends.slice(0, head), ...ends.slice(head + 1 - count)] : ends;
  const items: (Spot | number)[] = byAge ? shown.toSorted((a, b) => a.order - b.order) : [...shown];
  if (size > count) items.splice(byAge ? count : head, 0, size - shown.length);
  return items;
}

// The frontier, drawn as the queue, stack or priority queue that it is.

import { compactCount, grouped } from "../../text/language.js";
import { indexed } from "../shared/arrays.js";
import { h, prefersStillness, set, write } from "../shared/dom.js";
import type { Options } from "./options.js";
import type { Moment, Run, Spot } from "./run.js";
import type { Scene } from "./scene.js";
import type { ShownAlgorithm } from "./types.js";

/** The space between two codes, as in the stylesheet. */
const GAP = 3;
/** In milliseconds. Steps that come faster than this are not animated. */
const SLIDE = 260;

/** A code, or the number of codes folded away. */
type Item = Spot | number;

/** What stands under a code: its priority if it has one, and otherwise its depth. */
export function standing({ depth, estimate }: Spot, algorithm: ShownAlgorithm): string {
  if (estimate === null) return `${depth}`;
  return algorithm === "astar" ? `${depth}+${estimate}=${depth + estimate}` : `${estimate}`;
}

export class Frontier {
  readonly #name = h("b");
  readonly #key = h("span", "note");
  readonly #ends = [h("span"), h("span")];
  /** For each side, the code just taken and the tube of those that wait. */
  readonly #lanes: { side: string; taken: HTMLElement; tube: HTMLElement }[];
  readonly #isQueue: boolean;
  /** In a quiz, the order of a priority queue would give the answer away. */
  readonly isByAge: boolean;
  readonly element: HTMLElement;
  /** How many codes fit in a tube, and the distance from one to the next. */
  room = 0;
  pitch = 0;
  /** The last drawing, with each code's place in it, so that a step can be seen to happen. */
  #last = { step: 0, time: 0, places: new Map<string, number>() };

  constructor(
    private readonly algorithm: ShownAlgorithm,
    private readonly options: Options,
  ) {
    const sides = algorithm === "bidirectional" ? ["start", "target"] : ["start"];
    this.#isQueue = algorithm === "bfs" || algorithm === "bidirectional";
    this.isByAge = options.isQuiz && (algorithm === "greedy" || algorithm === "astar");
    this.#lanes = sides.map((side) => ({ side, taken: chip(false), tube: h("div", "tube") }));
    this.element = h(
      "div",
      { class: `frontier ${algorithm}`, part: "frontier" },
      h("p", "spread", this.#name, this.#key),
      ...this.#lanes.map(({ side, taken, tube }) =>
        h("div", { class: `lane ${side}`, translate: "no" }, taken, tube),
      ),
      h("p", "spread note ends", ...this.#ends),
    );
  }

  measure({ start, textScale }: Scene): void {
    const free = this.element.clientWidth - 16;
    const least = this.algorithm === "astar" ? 46 : this.options.isPicking ? 44 : 28;
    const chip = Math.max(least, start.length * 8 + 6) * textScale;
    const places = Math.max(3, Math.floor(free / (chip + GAP)));
    [this.room, this.pitch] = [places - 1, Math.floor(free / places)];
  }

  draw({ text, step }: Scene, { outline }: Run, { taken, frontiers }: Moment): void {
    const { name, key, ends } = text.frontiers[this.algorithm];
    const sizes = frontiers.slice(0, this.#lanes.length).map(({ size }) => grouped(size));
    // In a quiz, the words must not give the answer away.
    const ages = this.algorithm === "dfs" ? [text.newest, text.oldest] : [text.oldest, text.newest];
    write(this.#name, `${name} · ${sizes.join(" + ")}`);
    write(this.#key, key);
    for (const [index, end] of indexed(this.#ends))
      write(end, (this.options.isQuiz ? ages : ends)[index] ?? "");
    this.element.style.setProperty("--chip", `${this.pitch - GAP}px`);

    const focused = this.element.querySelector(":focus");
    const last = this.#last;
    const now = { step: Math.min(step, outline.steps), time: performance.now(), places: new Map() };
    const isStep = Math.abs(now.step - last.step) === 1 && now.time - last.time > SLIDE;
    const slides = isStep && !prefersStillness();
    for (const [index, { side, taken: outside, tube }] of indexed(this.#lanes)) {
      const items = this.#fold(frontiers[index] ?? { ends: [], size: 0, older: 0 });
      // A button keeps its place, and so does the focus.
      while (tube.childElementCount > items.length) tube.lastChild?.remove();
      while (tube.childElementCount < items.length) tube.append(chip(this.options.isPicking));
      for (const [place, element] of indexed([outside, ...tube.children])) {
        const item = place ? items[place - 1] : taken?.side === side ? taken : undefined;
        this.#fill(element, item);
        if (typeof item !== "object") continue;
        now.places.set(item.code, place);
        if (slides) this.#slide(element, item, place, last.places.get(item.code));
      }
    }
    this.#last = now;
    if (!focused || focused.isConnected) return;
    // The queue that had the focus has shrunk past it.
    const heir =
      this.element.querySelector("button") ?? this.element.closest<HTMLElement>(".content");
    heir?.focus({ preventScroll: true });
  }

  /** Shows more of the end at which things happen. */
  #fold({ ends, size, older }: Moment["frontiers"][number]): Item[] {
    if (this.isByAge)
      return [older, ...ends, size - older - ends.length].filter((item) => item !== 0);
    const kept = size > this.room ? this.room - 1 : size;
    const head = Math.floor(kept * (this.#isQueue ? 0.5 : 0.75));
    const items: Item[] = [...ends.slice(0, head), ...ends.slice(ends.length - kept + head)];
    if (size > kept) items.splice(head, 0, size - kept);
    return items;
  }

  #fill(element: Element, item: Item | undefined): void {
    const spot = typeof item === "object" ? item : undefined;
    const folded = typeof item === "number" ? `+${compactCount(item)}` : "";
    write(element.firstChild as Node, spot?.code ?? (folded && "…"));
    write(element.lastChild as Node, spot ? standing(spot, this.algorithm) : folded);
    set(element, {
      "data-code": spot?.code,
      "data-fresh": spot?.isFresh,
      "aria-disabled": this.options.isPicking && !!folded,
    });
  }

  /** From its old place; or, if it has just joined, from the end at which codes join. */
  #slide(element: Element, { isFresh }: Spot, place: number, from: number | undefined): void {
    if (from === place) return;
    const entrance = this.#isQueue ? 2 : this.algorithm === "dfs" ? -1 : 0;
    const shift = from === undefined ? (isFresh ? entrance : 0) : from - place;
    const before = {
      offset: 0,
      translate: `${shift * this.pitch}px`,
      opacity: from === undefined ? 0 : 1,
    };
    element.animate([before], { duration: SLIDE, easing: "ease-out" });
  }
}

function chip(isButton: boolean): HTMLElement {
  const attributes = { class: "chip", type: isButton && "button" };
  return h(isButton ? "button" : "span", attributes, h("b"), " ", h("small"));
}

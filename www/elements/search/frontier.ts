// The frontier, drawn as the queue, stack or priority queue that it is.

import { compactCount, grouped } from "../../text/language.js";
import { indexed } from "../shared/arrays.js";
import { h, prefersStillness, set, write } from "../shared/dom.js";
import type { Options } from "./options.js";
import type { Scene } from "./scene.js";
import type { DiscoveredCode, Moment, Search } from "./search.js";
import type { ShownAlgorithm } from "./types.js";

/** The space between two codes, as in the stylesheet. */
const GAP = 3;
/** In milliseconds. Steps that come faster than this are not animated. */
const SLIDE = 260;

/** A code, or the number of codes folded away. */
type Item = DiscoveredCode | number;

/** What stands under a code: its priority if it has one, and otherwise its depth. */
export function rankLabel({ depth, estimate }: DiscoveredCode, algorithm: ShownAlgorithm): string {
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
  /** The last drawing, with each code's slot in it, so that a step can be seen to happen. */
  #last = { step: 0, time: 0, slots: new Map<string, number>() };

  constructor(
    private readonly algorithm: ShownAlgorithm,
    private readonly options: Options,
  ) {
    const sides = algorithm === "bidirectional" ? ["start", "target"] : ["start"];
    this.#isQueue = algorithm === "bfs" || algorithm === "bidirectional";
    this.isByAge = options.isQuiz && (algorithm === "greedy" || algorithm === "astar");
    this.#lanes = sides.map((side) => ({ side, taken: chip(), tube: h("div", "tube") }));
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
    const least = this.algorithm === "astar" ? 46 : 28;
    const chip = Math.max(least, start.length * 8 + 6) * textScale;
    const slots = Math.max(3, Math.floor(free / (chip + GAP)));
    this.room = slots - 1;
    this.pitch = Math.floor(free / slots);
  }

  draw({ text, step }: Scene, { outline }: Search, { taken, frontiers }: Moment): void {
    const { name, key, ends } = text.frontiers[this.algorithm];
    const sizes = frontiers.slice(0, this.#lanes.length).map(({ size }) => grouped(size));
    // In a quiz, the labels must not give the answer away.
    const ages = this.algorithm === "dfs" ? [text.newest, text.oldest] : [text.oldest, text.newest];
    write(this.#name, `${name} · ${sizes.join(" + ")}`);
    write(this.#key, key);
    for (const [index, end] of indexed(this.#ends))
      write(end, (this.options.isQuiz ? ages : ends)[index] ?? "");
    this.element.style.setProperty("--chip", `${this.pitch - GAP}px`);

    const last = this.#last;
    const now = { step: Math.min(step, outline.steps), time: performance.now(), slots: new Map() };
    const isStep = Math.abs(now.step - last.step) === 1 && now.time - last.time > SLIDE;
    const slides = isStep && !prefersStillness();
    for (const [index, { side, taken: outside, tube }] of indexed(this.#lanes)) {
      const items = this.#fold(frontiers[index] ?? { ends: [], size: 0, older: 0 });
      while (tube.childElementCount > items.length) tube.lastChild?.remove();
      while (tube.childElementCount < items.length) tube.append(chip());
      for (const [slot, element] of indexed([outside, ...tube.children])) {
        const item = slot ? items[slot - 1] : taken?.side === side ? taken : undefined;
        this.#fill(element, item);
        if (typeof item !== "object") continue;
        now.slots.set(item.code, slot);
        if (slides) this.#slide(element, item, slot, last.slots.get(item.code));
      }
    }
    this.#last = now;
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
    const found = typeof item === "object" ? item : undefined;
    const folded = typeof item === "number" ? `+${compactCount(item)}` : "";
    write(element.firstChild as Node, found?.code ?? (folded && "…"));
    write(element.lastChild as Node, found ? rankLabel(found, this.algorithm) : folded);
    set(element, {
      "data-code": found?.code,
      "data-fresh": found?.isFresh,
    });
  }

  /** From its old slot; or, if it has just joined, from the end at which codes join. */
  #slide(
    element: Element,
    { isFresh }: DiscoveredCode,
    slot: number,
    from: number | undefined,
  ): void {
    if (from === slot) return;
    const entrance = this.#isQueue ? 2 : this.algorithm === "dfs" ? -1 : 0;
    const shift = from === undefined ? (isFresh ? entrance : 0) : from - slot;
    const before = {
      offset: 0,
      translate: `${shift * this.pitch}px`,
      opacity: from === undefined ? 0 : 1,
    };
    element.animate([before], { duration: SLIDE, easing: "ease-out" });
  }
}

function chip(): HTMLElement {
  return h("span", "chip", h("b"), " ", h("small"));
}

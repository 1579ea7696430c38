// The padlock itself: the shackle, the counts, the dials, and their threads.

import type { Snapshot } from "#wasm/open_the_lock.js";
import { indexed } from "../shared/arrays.js";
import { ICONS } from "../shared/controls.js";
import { h, keepFirst, write } from "../shared/dom.js";
import { drawResult } from "../shared/result-mark.js";
import type { Actions } from "./actions.js";
import { glide, toggleClasses } from "./animation.js";
import { control, Dial, drawControl } from "./dial.js";
import { hasMaze, Maze } from "./maze.js";
import type { Scene } from "./scene.js";
import { drawThreads } from "./threads.js";

/** Past this many moves, the gauge is one bar, as its pips would be too small to see. */
const MOST_PIPS = 12;

function makeCount(name: string) {
  const caption = h("span");
  const value = h("b");
  return { caption, value, element: h("p", { class: "count", part: name }, caption, " ", value) };
}

export class Padlock {
  readonly dials: Dial[] = [];
  readonly #swaps: HTMLButtonElement[] = [];
  readonly #moves = makeCount("moves");
  readonly #optimal = makeCount("optimal");
  readonly #gauge = this.#optimal.element.appendChild(h("i", "gauge"));
  readonly #stars = h("p", { class: "stars", part: "stars" });
  readonly #caption = h("p", "caption");
  readonly #dialRow = h("div", { class: "dials", translate: "no" });
  readonly #swapRow = h("div", "swaps");
  readonly #overlay = h("div", { "aria-hidden": true, translate: "no" });
  readonly #body = h(
    "div",
    { class: "body", part: "body" },
    h("div", "works", this.#caption, this.#dialRow, this.#swapRow, this.#overlay, this.#stars),
  );
  readonly #shackle = h("div", { class: "shackle", part: "shackle" });
  readonly #top = h("div", "top", this.#moves.element, this.#shackle, this.#optimal.element);
  /** The door is what swings when the lock is drawn as a vault. */
  readonly element = h("div", "padlock", h("div", "door", this.#top, this.#body));
  #maze: Maze | undefined;

  constructor(private readonly actions: Actions) {}

  /** `index` counts from 0. */
  focus(index: number, options: FocusOptions = { preventScroll: true }): void {
    this.dials[index]?.drum.focus(options);
  }

  /** The dial that an event happened on, from 0; -1 if none. */
  dialAt({ target }: Event): number {
    return this.dials.findIndex(({ element }) => element.contains(target as Node));
  }

  draw(scene: Scene): void {
    const { text, now, dials, rules, score, picked } = scene;
    const classes = {
      open: now.solved,
      perfect: !!score?.perfect,
      mazed: hasMaze(scene),
      picking: !!picked,
      threaded: scene.threads.length > 0,
    };
    toggleClasses(this.element, classes);
    this.element.style.setProperty("--dials", String(dials));
    write(this.#caption, text.target);
    this.#drawCounts(scene);

    while (this.dials.length < dials) {
      const place = this.dials.push(new Dial(this.dials.length + 1));
      if (place > 1) this.#swaps.push(control(`S${place - 1}`, ICONS.swap));
    }
    keepFirst(
      this.#dialRow,
      this.dials.map(({ element }) => element),
      dials,
    );
    keepFirst(this.#swapRow, this.#swaps, rules.swaps ? dials - 1 : 0);
    for (const dial of this.dials) dial.draw(scene);
    for (const swap of this.#swaps) drawControl(swap, scene);

    drawThreads(this.#overlay, scene);
    if (classes.mazed) this.#maze ??= new Maze(this.#body, this.actions);
    this.#maze?.draw(scene);

    drawResult(this.#stars, score, scene.language);
  }

  #drawCounts({ text, now, showsOptimal }: Scene): void {
    const made = now.moves.length;
    const optimal = showsOptimal ? now.optimal : null;
    write(this.#moves.caption, text.moves);
    write(this.#moves.value, made);
    write(this.#optimal.caption, text.optimal);
    write(this.#optimal.value, optimal ?? "–");
    this.#optimal.element.hidden = !showsOptimal;
    const all = optimal ?? 0;
    const { style } = this.#gauge;
    const pips = Math.min(all, MOST_PIPS);
    style.setProperty("--pips", String(pips));
    style.setProperty("--pip", `${pips > 7 ? 6 : 10}px`);
    // A win in the optimum lights them all again.
    const lit = now.solved && made === all ? all : Math.max(0, all - made);
    style.setProperty("--left", `${all && (100 * lit) / all}%`);
    this.#gauge.classList.toggle("long", all > MOST_PIPS);
  }

  /** Runs after drawing, from the old scene to the new, so input never waits on it. */
  animate(before: Snapshot, after: Snapshot): void {
    const gained = after.moves.length - before.moves.length;
    const move = Math.abs(gained) === 1 ? (gained > 0 ? after : before).moves.at(-1) : undefined;
    const left = move?.[0] === "S" ? Number(move[1]) - 1 : Number.NaN;
    for (const [index, { drum, strip }] of indexed(this.dials)) {
      if (index === left || index === left + 1) {
        glide(drum, { transform: [`translate(${index === left ? 100 : -100}%)`, "none"] });
      } else if (before.code[index] !== after.code[index]) {
        const isUp = after.code[index] === before.faces[1]?.[index];
        glide(strip, { transform: [`translateY(${isUp ? -20 : 20}%)`, "none"] });
      }
    }
  }

  /** A drum that may not move rattles. */
  refuse(move: string): void {
    const drum = this.dials[Number(move[1]) - 1]?.drum;
    if (drum) glide(drum, { rotate: ["0deg", "-3deg", "3deg", "0deg"] });
  }
}

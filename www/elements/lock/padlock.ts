// The padlock itself: the counts, the target, the drums and their buttons.

import { h, keepFirst, set, write } from "../../dom.js";
import type { Text } from "../../text/en/lock.js";
import { ICONS, icon } from "../controls.js";
import type { Snapshot } from "../models.js";

const MOST_DIALS = 6;
const MOTION = { duration: 220, easing: "cubic-bezier(.2,.7,.3,1)" };

/** Pointer controls. The keyboard has its own keys for these, so they are not tab stops. */
function control(move: string, path: string): HTMLButtonElement {
  return h("button", { type: "button", tabindex: -1, part: "control", value: move }, icon(path));
}

function makeDial(number: number) {
  const [wanted, above, digit, below] = [h("b"), h("span"), h("b"), h("span")];
  const strip = h("div", { class: "strip", "aria-hidden": true }, above, digit, below);
  const drum = h("div", { class: "drum", role: "spinbutton", tabindex: 0, part: "dial" }, strip);
  const controls = [control(`U${number}`, ICONS.up), control(`D${number}`, ICONS.down)] as const;
  const target = h("div", { class: "wanted", part: "target" }, wanted, icon(ICONS.tick));
  const column = h("div", {}, target, controls[0], drum, controls[1]);
  return { column, wanted, above, digit, below, strip, drum, controls };
}

function makeCount(name: string) {
  const [caption, value] = [h("span"), h("b")];
  return { caption, value, element: h("p", { class: "count", part: name }, caption, " ", value) };
}

export class Padlock {
  readonly dials = Array.from({ length: MOST_DIALS }, (_, index) => makeDial(index + 1));
  readonly #swaps = this.dials.slice(1).map((_, index) => control(`S${index + 1}`, ICONS.swap));
  readonly #moves = makeCount("moves");
  readonly #optimal = makeCount("optimal");
  readonly #caption = h("p", "caption");
  readonly #dialRow = h("div", "dials");
  readonly #swapRow = h("div", "swaps");
  readonly element = h(
    "div",
    {},
    h(
      "div",
      "top",
      this.#moves.element,
      h("div", { class: "shackle", part: "shackle" }),
      this.#optimal.element,
    ),
    h("div", { class: "body", part: "body" }, this.#caption, this.#dialRow, this.#swapRow),
  );

  /** Without a snapshot, it draws `dials` blank drums, which take the same space. */
  draw(
    text: Text,
    now: Snapshot | undefined,
    dials: number,
    swaps: boolean,
    marked?: string,
  ): void {
    set(this.element, { class: now?.solved ? "padlock open" : "padlock" });
    this.element.style.setProperty("--dials", String(dials));
    write(this.#moves.caption, text.moves);
    write(this.#moves.value, now?.moves.length ?? 0);
    write(this.#optimal.caption, text.optimal);
    write(this.#optimal.value, now?.optimal ?? "–");
    write(this.#caption, text.target);
    keepFirst(
      this.#dialRow,
      this.dials.map(({ column }) => column),
      dials,
    );
    keepFirst(this.#swapRow, this.#swaps, swaps ? dials - 1 : 0);

    for (const [index, dial] of this.dials.entries()) {
      const [digit = "", wanted = ""] = [now?.code[index], now?.target[index]];
      write(dial.digit, digit);
      write(dial.wanted, wanted);
      write(dial.above, now?.above[index] ?? "");
      write(dial.below, now?.below[index] ?? "");
      set(dial.column, { class: digit && digit === wanted && "matched" });
      set(dial.drum, {
        "aria-label": text.dial(index + 1),
        "aria-valuemin": now?.lowest,
        "aria-valuemax": 9,
        "aria-valuenow": digit || null,
        "aria-valuetext": digit ? text.reading(digit, wanted) : null,
        "aria-readonly": now?.solved,
      });
    }
    for (const button of [...this.dials.flatMap(({ controls }) => controls), ...this.#swaps]) {
      const move = button.value;
      const isBlocked = !!now?.blocked.includes(move);
      set(button, {
        class: isBlocked ? "blocked" : move === marked && "hinted",
        "aria-label": text.control(move.charAt(0), Number(move[1])),
        title: isBlocked ? text.deadEnd : move === marked && text.hint,
      });
    }
  }

  /** Plays the change that is already drawn, so that input never waits for it. */
  animate(before: Snapshot, after: Snapshot): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const gained = after.moves.length - before.moves.length;
    const move = Math.abs(gained) === 1 ? (gained > 0 ? after : before).moves.at(-1) : undefined;
    const left = move?.[0] === "S" ? Number(move[1]) - 1 : Number.NaN;
    for (const [index, { drum, strip }] of this.dials.entries()) {
      if (index === left || index === left + 1) {
        const side = index === left ? 1 : -1;
        const from = `translate(${side * 100}%)`;
        const passing = `translate(${side * 50}%, ${side * 14}px) scale(${1 + side * 0.1})`;
        drum.animate({ transform: [from, passing, "none"] }, { duration: 280, easing: "ease-out" });
      } else if (before.code[index] !== after.code[index]) {
        const from = after.code[index] === before.above[index] ? -33 : 33;
        strip.animate({ transform: [`translateY(${from}%)`, "none"] }, MOTION);
      }
    }
  }
}

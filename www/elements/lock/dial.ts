// One place on the lock: its target, its drum, and the arrows or rivets above and below.

import { indexed } from "../shared/arrays.js";
import { ICONS, icon } from "../shared/controls.js";
import { h, set, svg, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import { toggleClasses } from "./animation.js";
import { gearOf, threadInWords } from "./messages.js";
import type { Scene } from "./scene.js";

/** Pointer controls. The keyboard has its own keys for these, so they are not tab stops. */
export function control(move: string, path: string): HTMLButtonElement {
  return h("button", { type: "button", tabindex: -1, part: "control", value: move }, icon(path));
}

export function drawControl(button: HTMLButtonElement, scene: Scene, isRivet = false): void {
  const { text, now, marked, isExample } = scene;
  const move = button.value;
  const isBlocked = now.blocked.includes(move);
  // A gear's move is written as its first dial's, and the other arrows light up along with that one.
  const kind = move.charAt(0);
  const place = Number(move[1]);
  const isAlong = kind !== "S" && kind + gearOf(scene, place)?.[0] === marked;
  const lit = move === marked ? "hinted" : isAlong && "along";
  set(button, {
    class: isRivet ? "rivet" : isBlocked ? "blocked" : lit,
    "aria-label": text.control(kind, place),
    "aria-hidden": isRivet || isExample,
    title: isRivet ? text.pinned : isBlocked ? text.deadEnd : move === marked && text.hint,
  });
}

/** A toothed ring round a hub. */
function cog(): SVGElement {
  const ring = (r: number, more = {}) => svg("circle", { cx: 12, cy: 12, r, ...more });
  const teeth = ring(9.5, { pathLength: 16, "stroke-dasharray": 1 });
  return svg("svg", { class: "cog", viewBox: "0 0 24 24", "aria-hidden": true }, teeth, ring(5.5));
}

export class Dial {
  readonly #wanted = h("span");
  readonly #target = h("div", { class: "wanted", part: "target" }, this.#wanted);
  readonly #faces = [h("span"), h("b"), h("span")];
  readonly strip = h("div", { class: "strip", "aria-hidden": true }, ...this.#faces);
  readonly drum = h(
    "div",
    { class: "drum", role: "spinbutton", tabindex: 0, part: "dial" },
    this.strip,
  );
  /** A pin or a gear belongs to the housing, which stays put when drums swap. */
  readonly #housing = h("div", "housing", this.drum);
  readonly #controls: HTMLButtonElement[];
  readonly element: HTMLElement;
  #tick: SVGElement | undefined;
  #cog: SVGElement | undefined;

  /** `place` counts from 1. */
  constructor(readonly place: number) {
    const [up, down] = [control(`U${place}`, ICONS.up), control(`D${place}`, ICONS.down)];
    this.#controls = [up, down].map(repeatable);
    this.element = h("div", {}, this.#target, up, this.#housing, down);
    this.element.style.setProperty("--place", `${place}`);
  }

  draw(scene: Scene): void {
    const { text, now, rules, threads, picked, isExample } = scene;
    const { place } = this;
    const digit = now.code.charAt(place - 1);
    const wanted = now.target.charAt(place - 1);
    const isPinned = rules.pins.includes(place);
    const gear = gearOf(scene, place);
    const [leaving, arriving] = [
      threads.find(({ from }) => from === place),
      threads.find(({ to }) => to === place),
    ];
    const classes = {
      matched: digit === wanted,
      pinned: isPinned,
      geared: !!gear,
      joined: !!gear?.includes(place - 1),
      joins: !!gear?.includes(place + 1),
      from: !!leaving,
      to: !!arriving,
      "marked-digit": scene.markedDigits.includes(place),
      "marked-target": scene.markedTarget === place,
      picked: picked === place,
    };
    toggleClasses(this.element, classes);
    this.element.style.setProperty("--digit-colour", leaving?.colour ?? null);
    this.element.style.setProperty("--target-colour", arriving?.colour ?? null);
    // A target is a button only while it can take a thread or lose one.
    const isButton = !!picked || !!arriving;
    set(this.#target, {
      role: isButton && "button",
      "aria-label": isButton && (picked ? text.joinTo : text.removeThread)(place, wanted),
    });
    if (classes.matched) this.#tick ??= this.#target.appendChild(icon(ICONS.tick));
    if (classes.joined) this.#cog ??= this.#housing.appendChild(cog());

    // The outermost two are seen only in mid-drag, so the stylesheet draws them.
    const [top, ...faces] = now.faces.map((code) => code.charAt(place - 1));
    set(this.strip, { "data-top": top, "data-bottom": faces.pop() });
    for (const [index, face] of indexed(this.#faces)) write(face, faces[index] ?? "");
    write(this.#wanted, wanted);

    const others = gear?.filter((other) => other !== place);
    set(this.drum, {
      "aria-label": text.dial(place),
      "aria-valuemin": now.lowest,
      "aria-valuemax": 9,
      "aria-valuenow": digit,
      "aria-valuetext": [text.reading(digit, wanted, isPinned, others)]
        .concat(leaving ? threadInWords(scene, leaving) : [])
        .join(". "),
      "aria-readonly": now.solved || isPinned || isExample,
    });
    for (const button of this.#controls) drawControl(button, scene, isPinned);
  }
}

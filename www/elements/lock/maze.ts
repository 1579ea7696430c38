// The map beside a two-dial lock with dead ends. A tap or a swipe on it is a move.

import { h, write } from "../shared/dom.js";
import type { Actions } from "./actions.js";
import { centreOf, mapPicture, type Point, SQUARE } from "./map-picture.js";
import type { Scene, Setting } from "./scene.js";

export function hasMaze({ dials, rules, isCompact }: Setting): boolean {
  return dials === 2 && rules.deadEnds.length > 0 && !isCompact;
}

/** A shorter drag is a tap. */
const SWIPE_PIXELS = 16;
/** Squares are smaller than a finger, so a tap this near to a square's centre counts for it. */
const REACH = 1.2 * SQUARE;

function tappedMove({ now }: Scene, tap: Point): string | undefined {
  const gapTo = (code: string) => {
    const { x, y } = centreOf(code, now.lowest);
    return Math.hypot(x - tap.x, y - tap.y);
  };
  const [move, code] =
    [...(now.map?.exits ?? [])].sort((a, b) => gapTo(a[1]) - gapTo(b[1]))[0] ?? [];
  return code && gapTo(code) < Math.min(REACH, gapTo(now.code)) ? move : undefined;
}

function swipedMove(across: number, down: number): string {
  const [dial, by] = Math.abs(across) > Math.abs(down) ? [2, across] : [1, -down];
  return `${by > 0 ? "U" : "D"}${dial}`;
}

export class Maze {
  readonly #axes = h("p", { "aria-hidden": true });
  readonly #board = h("div", { class: "board", translate: "no" });
  readonly #words = h("span", "unseen");
  readonly #element = h(
    "div",
    { class: "maze", part: "dead-ends" },
    this.#words,
    h("div", {}, this.#axes, this.#board),
  );
  #scene: Scene | undefined;
  #press: PointerEvent | undefined;

  constructor(
    parent: Element,
    private readonly actions: Actions,
  ) {
    parent.append(this.#element);
    this.#board.addEventListener("pointerdown", (press) => {
      if (press.button) return;
      this.#press = press;
      this.#board.setPointerCapture(press.pointerId);
    });
    this.#board.addEventListener("pointerup", (release) => this.#release(release));
  }

  draw(scene: Scene): void {
    const { text, rules } = scene;
    this.#scene = scene;
    this.#element.hidden = !hasMaze(scene);
    if (this.#element.hidden) return;
    write(this.#axes, `${text.dial(1)} ↑  ${text.dial(2)} →`);
    write(this.#words, `${text.deadEnds} (${rules.deadEnds.length}) ${rules.deadEnds.join(" ")}`);
    this.#board.replaceChildren(mapPicture(scene));
  }

  #release({ clientX, clientY, pointerId }: PointerEvent): void {
    const press = this.#press;
    const scene = this.#scene;
    const floor = this.#board.querySelector(".floor")?.getBoundingClientRect();
    this.#press = undefined;
    if (press?.pointerId !== pointerId || !scene || !floor || scene.isExample) return;
    const [across, down] = [clientX - press.clientX, clientY - press.clientY];
    const scale = ((10 - scene.now.lowest) * SQUARE) / floor.width;
    const tap = { x: (clientX - floor.left) * scale, y: (clientY - floor.top) * scale };
    const isTap = Math.hypot(across, down) < SWIPE_PIXELS;
    const move = isTap ? tappedMove(scene, tap) : swipedMove(across, down);
    if (move) this.actions.move(move);
  }
}

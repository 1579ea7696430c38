// Clicks, taps and drags on the padlock. A drum follows the finger, and one gesture is one move.

import type { Actions } from "./actions.js";
import { glide } from "./animation.js";
import { gearOf } from "./messages.js";
import type { Padlock } from "./padlock.js";
import type { Scene } from "./scene.js";

/** Less than this is a tap, and letting go within it makes no move. */
const SWIPE_PIXELS = 16;
/** How far a blocked drum still follows the pointer, as a share of the drag. */
const GIVE = 0.12;

/** How far a drum or a strip has been dragged, in pixels across and down. */
type Offset = [element: HTMLElement | undefined, across: number, down: number];

const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value));

class Drag {
  #offsets: Offset[] = [];
  /** The move that letting go would make. At first, it is the move that a tap there makes. */
  move: string | undefined;
  isTap = true;

  /** `index` is the dial's, from 0, and `box` is where its drum belongs. */
  constructor(
    private readonly padlock: Padlock,
    readonly press: PointerEvent,
    readonly index: number,
    private readonly box: DOMRect,
  ) {
    const share = (press.clientY - box.top) / box.height;
    if (share < 0.3 || share > 0.7) this.move = `${share < 0.5 ? "U" : "D"}${index + 1}`;
  }

  follow({ clientX, clientY }: PointerEvent, scene: Scene): void {
    const [across, down] = [clientX - this.press.clientX, clientY - this.press.clientY];
    const [move, offsets] =
      Math.abs(across) > Math.abs(down) ? this.#swap(scene, across) : this.#turn(scene, down);
    const isFar = Math.hypot(across, down) >= SWIPE_PIXELS;
    this.isTap &&= !isFar;
    if (!this.isTap) this.move = isFar ? move : undefined;
    this.#show(offsets);
  }

  /** After a move, each swapped drum shows the digit that the other was carrying. */
  end(hasMoved: boolean): void {
    for (const [element, across, down] of this.#offsets) {
      const from = `${hasMoved ? -across : across}px ${down}px`;
      if (element && (across || down)) glide(element, { translate: [from, "0 0"] });
    }
    this.#show([]);
  }

  #swap({ rules, now, dials }: Scene, across: number): [string | undefined, Offset[]] {
    const other = this.index + Math.sign(across);
    if (!rules.swaps || other < 0 || other >= dials) return [undefined, []];
    const move = `S${Math.min(this.index, other) + 1}`;
    const by = clamp(across, this.box.width) * (now.blocked.includes(move) ? GIVE : 1);
    const drum = (index: number, sign: number): Offset => [
      this.padlock.dials[index]?.drum,
      sign * by,
      0,
    ];
    return [move, [drum(this.index, 1), drum(other, -1)]];
  }

  /** Pulling down brings the digit above into the window, as on a real drum. */
  #turn(scene: Scene, down: number): [string, Offset[]] {
    const place = this.index + 1;
    const move = `${down > 0 ? "U" : "D"}${place}`;
    const isStuck = scene.rules.pins.includes(place) || scene.now.blocked.includes(move);
    const by = clamp(down, this.box.height / 3) * (isStuck ? GIVE : 1);
    const places = gearOf(scene, place) ?? [place];
    return [move, places.map((each) => [this.padlock.dials[each - 1]?.strip, 0, by])];
  }

  #show(offsets: Offset[]): void {
    for (const [element] of this.#offsets) element?.removeAttribute("style");
    this.#offsets = offsets;
    // The dragged drum passes in front. A finger, unlike a mouse, has not focused it.
    offsets[0]?.[0]?.style.setProperty("z-index", "3");
    for (const [element, across, down] of offsets) {
      element?.style.setProperty("translate", `${across}px ${down}px`);
      element?.style.setProperty("--pull", `${(3 * down) / this.box.height}`);
    }
  }
}

export function listenForDrags(
  padlock: Padlock,
  actions: Actions,
  shown: () => Scene | undefined,
): void {
  const { element } = padlock;
  let drag: Drag | undefined;

  element.addEventListener("click", (event) => {
    const target = event.target as Element;
    const place = padlock.dialAt(event) + 1;
    const move = target.closest("button")?.value;
    // A screen reader clicks a drum without a pointer.
    const isPick = target.closest(".drum") && event.detail === 0 && shown()?.picked !== place;
    if (move) actions.move(move);
    else if (target.closest(".wanted[role]")) actions.join(place);
    else if (isPick) actions.pick(place);
  });

  element.addEventListener("pointerdown", (press) => {
    const drum = (press.target as Element).closest(".drum");
    const scene = shown();
    const housing = drum?.parentElement;
    if (!housing || press.button || !scene || scene.now.solved || scene.isExample) return;
    drag?.end(false);
    drag = new Drag(padlock, press, padlock.dialAt(press), housing.getBoundingClientRect());
    drum.setPointerCapture(press.pointerId);
  });

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      const held = drag;
      const scene = shown();
      if (held?.press.pointerId !== event.pointerId || !scene) return;
      if (type !== "pointercancel") held.follow(event, scene);
      if (type === "pointermove") return;
      drag = undefined;
      held.end(type === "pointerup" && !!held.move && actions.move(held.move));
      if (type === "pointerup" && held.isTap && !held.move) actions.pick(held.index + 1);
    });
  }
}

// Clicks, taps and drags on the padlock. A drum follows the finger, and one gesture is one move.

import type { Actions } from "./actions.js";
import { glide } from "./motion.js";
import type { Padlock } from "./padlock.js";
import type { Scene } from "./scene.js";
import { gearOf } from "./words.js";

/** Less than this is a tap, and letting go within it makes no move. */
const SWIPE_PIXELS = 16;
/** How far a drum that cannot move gives, as a share of the pull. */
const GIVE = 0.12;

interface Drag {
  press: PointerEvent;
  /** The dial's index, and its drum's box as the drag began. */
  index: number;
  box: DOMRect;
  hasLeft: boolean;
  /** The move that letting go would make. */
  move?: string | undefined;
  /** What has been pulled out of place, and by how many pixels. */
  pulled: [element: HTMLElement, across: number, down: number][];
}

const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value));

export function listenForDrags(
  padlock: Padlock,
  actions: Actions,
  shown: () => Scene | undefined,
): void {
  const { element, dials } = padlock;
  let drag: Drag | undefined;

  function follow(drag: Drag, scene: Scene, across: number, down: number): void {
    const { index, box } = drag;
    const { rules, now } = scene;
    const place = index + 1;
    let move: string | undefined;
    drag.pulled = [];
    if (Math.abs(across) > Math.abs(down)) {
      const other = index + Math.sign(across);
      if (rules.swaps && other >= 0 && other < scene.dials) {
        move = `S${Math.min(index, other) + 1}`;
        const by = clamp(across, box.width) * (now.blocked.includes(move) ? GIVE : 1);
        for (const each of [index, other]) {
          const drum = dials[each]?.drum;
          if (drum) drag.pulled.push([drum, each === index ? by : -by, 0]);
        }
      }
    } else {
      // Pulling down brings the digit above into the window, as on a real drum.
      move = `${down > 0 ? "U" : "D"}${place}`;
      const isStuck = rules.pins.includes(place) || now.blocked.includes(move);
      const by = clamp(down, box.height / 3) * (isStuck ? GIVE : 1);
      for (const each of gearOf(scene, place) ?? [place]) {
        const strip = dials[each - 1]?.strip;
        if (strip) drag.pulled.push([strip, 0, by]);
      }
    }
    const isFar = Math.hypot(across, down) >= SWIPE_PIXELS;
    drag.hasLeft ||= isFar;
    drag.move = isFar ? move : undefined;
    for (const [part, x, y] of drag.pulled) {
      part.style.cssText = `translate:${x}px ${y}px;--pull:${(3 * y) / box.height}`;
    }
  }

  function letGo({ pulled }: Drag): void {
    for (const [part] of pulled) part.style.cssText = "";
  }

  /** The move of a tap on the digit above or below. */
  function tapped({ press, box, index }: Drag): string | undefined {
    const share = (press.clientY - box.top) / box.height;
    return share < 0.3 ? `U${index + 1}` : share > 0.7 ? `D${index + 1}` : undefined;
  }

  element.addEventListener("click", ({ target }) => {
    const move = (target as Element).closest("button")?.value;
    if (move) actions.move(move);
  });

  element.addEventListener("pointerdown", (press) => {
    const drum = (press.target as Element).closest(".drum");
    const scene = shown();
    if (!drum || press.button || !scene || scene.now.solved || scene.isExample) return;
    if (drag) letGo(drag);
    // Even in mid-swap, the housing is where the drum belongs.
    const box = (drum.parentElement ?? drum).getBoundingClientRect();
    drag = { press, index: padlock.dialAt(press), box, hasLeft: false, pulled: [] };
    drum.setPointerCapture(press.pointerId);
  });

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    element.addEventListener(type, ({ pointerId, clientX, clientY }) => {
      const [held, scene] = [drag, shown()];
      if (held?.press.pointerId !== pointerId || !scene) return;
      letGo(held);
      if (type !== "pointercancel") {
        follow(held, scene, clientX - held.press.clientX, clientY - held.press.clientY);
      }
      if (type === "pointermove") return;

      drag = undefined;
      letGo(held);
      const move = type === "pointerup" && (held.hasLeft ? held.move : tapped(held));
      const isMade = !!move && actions.move(move);
      // After a swap, each drum shows the digit that the other was carrying.
      const sign = isMade ? -1 : 1;
      for (const [part, x, y] of held.pulled) {
        if (x || y) glide(part, { translate: [`${sign * x}px ${y}px`, "0 0"] });
      }
    });
  }
}

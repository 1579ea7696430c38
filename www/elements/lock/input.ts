// Clicks, swipes and keys, each turned into one move or command.

import { isShortcut } from "../../dom.js";
import type { Padlock } from "./padlock.js";

export type Command = "undo" | "redo" | "restart" | "hint";

export interface Player {
  /** Returns whether the move was made. */
  move(move: string): boolean;
  /** Returns whether the lock offers this command. */
  command(name: Command): boolean;
}

const COMMAND_KEYS: Record<string, Command> = {
  u: "undo",
  z: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
};
/** The key caps for each entry of `text.keys`. */
export const KEY_CAPS = ["↑ ↓", "← →", "Shift ← →", "U", "Y", "R", "H"];
const SWIPE_PIXELS = 18;

export function listen(area: HTMLElement, padlock: Padlock, player: Player): void {
  /** The dial that keys act on, from 0. It outlasts a visit to the buttons below. */
  let current = 0;
  const dialCount = () => padlock.dials.filter(({ column }) => column.parentNode).length;
  const focus = (dial: number) => padlock.dials[dial]?.drum.focus({ preventScroll: true });
  const swap = (dial: number, direction: number) => {
    const other = dial + direction;
    const exists = other >= 0 && other < dialCount();
    // Focus travels with the digit, so that a chain of swaps is one key pressed again.
    if (exists && player.move(`S${Math.min(dial, other) + 1}`)) focus(other);
  };

  padlock.element.addEventListener("click", ({ target }) => {
    const move = (target as Element).closest("button")?.value;
    if (move) player.move(move);
  });

  for (const [dial, { column, drum }] of padlock.dials.entries()) {
    column.addEventListener("focusin", () => {
      current = dial;
    });
    let press: PointerEvent | undefined;
    drum.addEventListener("pointerdown", (event) => {
      press = event.button ? undefined : event;
      drum.setPointerCapture(event.pointerId);
    });
    drum.addEventListener("pointerup", ({ clientX, clientY, pointerId }) => {
      if (press?.pointerId !== pointerId) return;
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      press = undefined;
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      // Pulling down brings the digit above into the window, as on a real drum.
      if (Math.abs(across) > Math.abs(down)) swap(dial, Math.sign(across));
      else player.move(`${down > 0 ? "U" : "D"}${dial + 1}`);
    });
  }

  area.addEventListener("keydown", (event) => {
    const { key, repeat } = event;
    if (isShortcut(event)) return;
    const command = COMMAND_KEYS[key.toLowerCase()];
    const sideways = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;
    const turn = key === "ArrowUp" ? "U" : key === "ArrowDown" ? "D" : "";
    const isInList = (event.target as Element).matches(".rows");
    current = Math.min(current, dialCount() - 1);

    // A held key is one gesture, and so one move.
    if (command) {
      if (!(repeat && command === "hint") && !player.command(command)) return;
    } else if (turn && !isInList) {
      focus(current);
      if (!repeat) player.move(`${turn}${current + 1}`);
    } else if (sideways && event.shiftKey) {
      if (!repeat) swap(current, sideways);
    } else if (sideways) {
      focus(Math.max(0, Math.min(dialCount() - 1, current + sideways)));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });
}

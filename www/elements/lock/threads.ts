// The threads from digits to targets: those of the player's plan, and that of a hint.

import { h, svg } from "../shared/dom.js";
import type { Scene, Thread } from "./scene.js";

/** From the top of a drum (y = 10) to a target (y = 0), with one unit across for each place. */
function curve({ from, via, to }: Thread): string {
  const isOutOfItsWay = (via - from) * (via - to) > 0;
  if (isOutOfItsWay) return `M${from} 10C${from} 6 ${via} 9 ${via} 5S${to} 4 ${to} 0`;
  // A straight line would hide the arrow.
  if (from === to) return `M${from} 10C${from - 0.5} 9 ${from - 0.5} 1 ${to} 0`;
  return `M${from} 10C${from} 4 ${to} 6 ${to} 0`;
}

export function drawThreads(overlay: HTMLElement, { threads, dials }: Scene): void {
  const frame = { viewBox: `.5 0 ${dials} 10`, preserveAspectRatio: "none" };
  overlay.replaceChildren(
    ...threads.map((thread) => {
      const { from, turns, colour } = thread;
      const line = () => svg("path", { d: curve(thread) });
      const tag = h("b", {}, turns ? `${turns > 0 ? "↑" : "↓"}${Math.abs(turns)}` : "=");
      const element = h("div", "thread", svg("svg", frame, line(), line()), tag);
      element.style.setProperty("--colour", colour);
      element.style.setProperty("--from", `${from}`);
      return element;
    }),
  );
}

// The player's threads, in their lane between the dials and the targets.

import { h, svg } from "../shared/dom.js";
import type { Scene } from "./scene.js";

export function drawThreads(overlay: HTMLElement, { threads, dials }: Scene): void {
  // One unit across for each place, and from a label (y = 10) up to a target (y = 0).
  const frame = { viewBox: `.5 0 ${dials} 10`, preserveAspectRatio: "none" };
  overlay.replaceChildren(
    ...threads.map(({ from, to, turns, colour, isWrong }) => {
      const line = () => svg("path", { d: `M${from} 10C${from} 3 ${to} 7 ${to} 0` });
      const label = turns ? `${turns > 0 ? "↑" : "↓"}${Math.abs(turns)}` : "=";
      const tag = h("b", {}, isWrong ? "✕" : label);
      const element = h("div", "thread", svg("svg", frame, line(), line()), tag);
      element.classList.toggle("wrong", isWrong);
      element.style.setProperty("--colour", colour);
      element.style.setProperty("--from", `${from}`);
      return element;
    }),
  );
}

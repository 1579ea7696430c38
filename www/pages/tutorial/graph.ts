// The code on the two-dial lock, with its neighbours around it. Choosing one makes that move.

import type { OpenTheLockElement } from "../../element.js";
import { h, set, svg, write } from "../../elements/shared/dom.js";
import { repeatable } from "../../elements/shared/second-press.js";
import { byId } from "../shared/helpers.js";
import { text } from "./text.js";

/** As a share of the picture's width. */
const RADIUS = 35;

export function wireGraph(): void {
  const lock = byId<OpenTheLockElement>("walker");
  const here = h("span", "node here");
  const spokes = Object.entries(text.moves).map(([move, caption], index) => {
    const angle = (index * 2 * Math.PI) / 5;
    const [x, y] = [50 + RADIUS * Math.sin(angle), 50 - RADIUS * Math.cos(angle)];
    const label = h("span", { translate: "no" });
    const button = h("button", { type: "button" }, label, " ", h("small", {}, caption));
    Object.assign(button.style, { left: `${x}%`, top: `${y}%` });
    button.addEventListener("click", () => lock.play(move));
    const line = svg("line", { x1: 50, y1: 50, x2: x, y2: y });
    return { move, label, button, line, side: y < 50 ? "above" : "below" };
  });
  const lines = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true });
  lines.append(...spokes.map(({ line }) => line));
  repeatable(byId("star")).append(h("div", {}, lines, here, ...spokes.map(({ button }) => button)));

  const draw = (code: string) => {
    set(byId("star"), { "aria-label": text.neighboursOf(code) });
    write(here, code);
    for (const { move, label, button, side } of spokes) {
      const next = OpenTheLock.applyMove(code, move);
      write(label, next);
      set(button, { class: `node ${side}${next === lock.target ? " goal" : ""}` });
    }
  };
  lock.addEventListener("lock-move", ({ detail }) => draw(detail.code));
  draw(lock.state?.code ?? "");
}

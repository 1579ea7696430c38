// The row of buttons under the padlock. Each keeps its column, whatever the others do.

import { button, ICONS, label } from "../shared/controls.js";
import { h, set, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import type { Actions } from "./actions.js";
import type { Scene, Tool } from "./scene.js";

const TOOL_ICONS: Record<Tool, string> = {
  undo: ICONS.undo,
  redo: ICONS.redo,
  restart: ICONS.restart,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  hint: ICONS.hint,
  review: ICONS.solution,
};

function setIcon(tool: HTMLElement, d: string): void {
  const path = tool.querySelector("path");
  if (path) set(path, { d });
}

export class Toolbar {
  readonly #tools;
  readonly #progress = h("b", "progress");
  readonly element;

  constructor(actions: Actions) {
    this.#tools = (Object.keys(TOOL_ICONS) as Tool[]).map(
      (name) =>
        [name, button(`${name}-tool`, () => actions.command(name), TOOL_ICONS[name])] as const,
    );
    for (const [name, tool] of this.#tools)
      if (name === "undo" || name === "redo") repeatable(tool);
    this.element = h("div", "tools", this.#progress, ...this.#tools.map(([, tool]) => tool));
  }

  draw({ text, tools, isExample, progress, review, tryFor, hints, showsOptimal }: Scene): void {
    const steps = isExample && { undo: text.previous, redo: text.next };
    // After a longer win, opening the review is help, like a hint.
    const isHelp = !!tryFor && !review;
    const names = { ...text, ...steps, review: isHelp ? text.showMe : text.review };
    this.element.classList.toggle("five", hints && !showsOptimal);
    write(this.#progress, isExample ? progress : "");
    for (const [name, tool] of this.#tools) {
      tool.hidden = !(name in tools);
      label(tool, names[name], tools[name]);
      if (name === "review") setIcon(tool, isHelp ? ICONS.hint : TOOL_ICONS.review);
    }
  }
}

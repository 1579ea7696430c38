// Buttons and their icons.

import { h, set, svg, write } from "./dom.js";

/** Strokes on a 24-unit square. */
export const ICONS = {
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  tick: "m5 13 5 5 9-11",
  undo: "m8 5-4 4 4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H9a5 5 0 0 0 0 10h4",
  restart: "M4 4v5h5M4 9a8.4 8.4 0 1 1 0 6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  solution: "M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11",
  first: "m12 6-6 6 6 6m7-12-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "m5 6 6 6-6 6m7-12 6 6-6 6",
};

export function icon(path: string): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: path }),
  );
}

/** Its `onPress` is skipped while it is disabled. */
export function button(className: string, onPress: () => void, path?: string): HTMLButtonElement {
  const element = h("button", { type: "button", class: className, part: "button" });
  element.append(path ? icon(path) : "", h("span"));
  element.addEventListener("click", () => element.hasAttribute("aria-disabled") || onPress());
  return element;
}

/** Uses aria-disabled, since a truly disabled button drops the focus. */
export function label(element: HTMLButtonElement, words: string, isEnabled = true): void {
  write(element.lastChild ?? element, words);
  set(element, { "aria-disabled": !isEnabled });
}

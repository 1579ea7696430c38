// The ready figures, as a row of buttons.

import { h, set, svg } from "../../elements/shared/dom.js";
import { type Figure, isBasedOn, READY_FIGURES } from "./figure.js";

/** Each is two paths on a grid of 48: an outline, and what is picked out in it. */
const PICTURES: Record<keyof typeof READY_FIGURES, [string, string]> = {
  game: [
    "M16 20v-5a8 8 0 0 1 16 0v5M11 20h26a4 4 0 0 1 4 4v13a4 4 0 0 1-4 4H11a4 4 0 0 1-4-4V24a4 4 0 0 1 4-4z",
    "M13 26h4v9h-4zm9 0h4v9h-4zm9 0h4v9h-4z",
  ],
  example: [
    "M14 12c0 14 20 10 20 24M34 12c0 14-20 10-20 24M11 6h6v6h-6zm20 0h6v6h-6z",
    "M11 36h6v6h-6zm20 0h6v6h-6z",
  ],
  tree: [
    "M4 21h8v6H4zm8 3 8-10m-8 10 8 10m0-3h8v6h-8zm8-17 8-7m-8 7 8 7m0-17h8v6h-8z",
    "M20 11h8v6h-8zm16 7h8v6h-8z",
  ],
  frozen: [
    "M8 8h32v32H8zm10.7 0v32M29.3 8v32M8 18.7h32M8 29.3h32",
    "M18.7 8h10.6v10.7H18.7zM8 18.7h10.7v10.6H8zm21.3 0H40v10.6H29.3zM18.7 29.3h10.6V40H18.7z",
  ],
  race: ["M41 6v36M7 28h17v8H7z", "M7 12h28v8H7z"],
  quiz: [
    "M18 12a6 6 0 1 1 9 5.2c-2 1.2-3 2-3 4.3m0 5v.1M20 33h8v8h-8zm13 0h8v8h-8z",
    "M7 33h8v8H7z",
  ],
  leetcode: ["M6 15h36v18H6zm9 0v18m9-18v18m9-18v18", "M15 15h9v18h-9zm18 0h9v18h-9z"],
  attempt: ["M4 20h8v8H4zm8 4h6m8 0h5m4-5 10 10m0-10L35 29", "M18 20h8v8h-8z"],
  exercise: ["M17 13 6 24l11 11M31 13l11 11-11 11", "M21 20h6v8h-6z"],
};

/** Returns a function that marks the button of the ready figure that a figure is based on. */
export function buildGallery(
  parent: HTMLElement,
  onChoose: (ready: Figure) => void,
): (figure: Figure) => void {
  const buttons = Object.entries(PICTURES).map(([name, [outline, filled]]) => {
    const ready = READY_FIGURES[name as keyof typeof PICTURES];
    const picture = svg(
      "svg",
      { viewBox: "0 0 48 48", "aria-hidden": "true" },
      svg("path", { d: filled, class: "filled" }),
      svg("path", { d: outline }),
    );
    const title = `${name}Figure`;
    const note = `${name}Note`;
    const button = h(
      "button",
      { type: "button", "aria-labelledby": title, "aria-describedby": note },
      picture,
      h("b", { id: title, "data-text": title }),
      h("span", { id: note, "data-text": note }),
    );
    button.addEventListener("click", () => onChoose(ready));
    parent.append(button);
    return { button, ready };
  });
  return (figure) => {
    for (const { button, ready } of buttons) {
      set(button, { "aria-pressed": String(isBasedOn(figure, ready)) });
    }
  };
}

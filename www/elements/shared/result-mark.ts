// The one look of a result, on the lock and on the game page: three stars, and a bulb for help.

import texts from "texts:result";
import type { Score } from "#wasm/open_the_lock.js";
import type { Language } from "../../text/language.js";
import { h, set, svg } from "./dom.js";

const STAR = "m12 2 3 6.5 7 .9-5.2 4.8 1.4 7-6.2-3.4-6.2 3.4 1.4-7L2 9.4l7-.9z";
const GLASS = "M5.5 16.5c0-3-4-4-4-8.2a7.5 7 0 0 1 15 0c0 4.2-4 5.2-4 8.2z";
const SOCKET = "M5.5 16.5h7V20L10.5 22h-3l-2-2z";

type Mark = Pick<Score, "stars" | "helped">;

function star(isEarned: boolean): SVGElement {
  const attributes = { class: isEarned ? "star earned" : "star", viewBox: "1 0 22 23" };
  return svg("svg", attributes, svg("path", { d: STAR }));
}

/** It is drawn, since not every system has the emoji. */
export function bulb(): SVGElement {
  const parts = [GLASS, SOCKET].map((d) => svg("path", { d }));
  return svg("svg", { class: "bulb", viewBox: "0 0 18 23", "aria-hidden": true }, ...parts);
}

export function resultInWords({ stars, helped }: Mark, language: Language): string {
  return texts[language].result(stars, helped);
}

/** Makes `element` show a result, or hides it. The same result is not drawn twice. */
export function drawResult(element: HTMLElement, mark: Mark | undefined, language: Language): void {
  element.hidden = !mark;
  const words = mark && resultInWords(mark, language);
  if (!mark || words === element.getAttribute("aria-label")) return;
  set(element, { role: "img", "aria-label": words }).classList.add("result");
  const stars = [1, 2, 3].map((number) => star(number <= mark.stars));
  element.replaceChildren(...stars, ...(mark.helped ? [bulb()] : []));
}

export function resultMark(mark: Mark, language: Language): HTMLElement {
  const element = h("span");
  drawResult(element, mark, language);
  return element;
}

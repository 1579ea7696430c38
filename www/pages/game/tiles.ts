// What the cards are made of: rows of little padlocks, and of figures.

import { h, set } from "../../elements/shared/dom.js";
import { resultMark } from "../../elements/shared/result-mark.js";
import { pageLanguage } from "../shared/helpers.js";
import type { Score } from "./scores.js";

export interface Tile {
  puzzleId: string;
  /** All that the tile shows, in words. The content is built again only when this changes. */
  label: string;
  isWon: boolean;
  isBrass: boolean;
  content(): (Node | string)[];
}

/** Links to puzzles. It reuses them, so that focus survives a redraw. */
export function drawTiles(list: HTMLElement, tiles: Tile[], current: string): void {
  for (const [index, { puzzleId, label, isWon, isBrass, content }] of tiles.entries()) {
    const item = list.children[index] ?? list.appendChild(h("li"));
    const link = item.firstElementChild ?? item.appendChild(h("a"));
    if (link.getAttribute("aria-label") !== label) link.replaceChildren(...content());
    set(link, {
      href: `?${puzzleId}`,
      title: label,
      "aria-label": label,
      "aria-current": puzzleId === current && "page",
      "data-won": isWon,
      "data-brass": isBrass,
    });
  }
}

/** A result, or the room for one. */
export function markOf(score: Score | undefined): HTMLElement {
  return score ? resultMark(score, pageLanguage()) : h("span", "no-result");
}

export function drawFigures(list: HTMLElement, figures: [string, number | string][]): void {
  list.replaceChildren(
    ...figures.map(([name, figure]) => h("div", {}, h("dt", {}, name), h("dd", {}, `${figure}`))),
  );
}

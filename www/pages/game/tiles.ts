// What the cards are made of: rows of little padlocks, and of figures.

import { h, set, write } from "../../elements/shared/dom.js";
import { rankOf, type Score } from "./scores.js";

export interface Tile {
  puzzleId: string;
  face: string;
  mark: string;
  /** What a screen reader says after the face. */
  description: string;
  best: Score | undefined;
}

/** Links to puzzles. It reuses them, so that focus survives a redraw. */
export function drawTiles(list: HTMLElement, tiles: Tile[], current: string): void {
  for (const [index, { puzzleId, face, mark, description, best }] of tiles.entries()) {
    const item =
      list.children[index] ?? list.appendChild(h("li", {}, h("a", {}, h("span"), h("small"))));
    const [link, faceText, markText] = item.querySelectorAll("*");
    if (!link || !faceText || !markText) continue;
    set(link, {
      href: `?${puzzleId}`,
      title: description,
      "aria-label": `${/\d/.test(mark) ? `${face} ${mark}` : face}, ${description}`,
      "aria-current": puzzleId === current && "page",
      "data-rank": best && rankOf(best),
    });
    write(faceText, face);
    write(markText, mark);
  }
}

export function drawFigures(list: HTMLElement, figures: [string, number | string][]): void {
  list.replaceChildren(
    ...figures.map(([name, figure]) => h("div", {}, h("dt", {}, name), h("dd", {}, `${figure}`))),
  );
}

import { h, set, write } from "../dom.js";

export interface Tile {
  place: string;
  face: string;
  mark: string;
  /** What a screen reader says after the face. */
  description: string;
  isWon: boolean;
}

/** A grid of links to places. It reuses its links, so that focus survives a redraw. */
export function drawTiles(list: HTMLElement, tiles: Tile[], current: string): void {
  for (const [index, { place, face, mark, description, isWon }] of tiles.entries()) {
    const item =
      list.children[index] ?? list.appendChild(h("li", {}, h("a", {}, h("span"), h("small"))));
    const [link, faceText, markText] = item.querySelectorAll("*");
    if (!link || !faceText || !markText) continue;
    set(link, {
      href: `?${place}`,
      title: description,
      "aria-label": `${/\d/.test(mark) ? `${face} ${mark}` : face}, ${description}`,
      "aria-current": place === current && "page",
    });
    write(faceText, face);
    write(set(markText, { class: isWon && "stars" }), mark);
  }
}

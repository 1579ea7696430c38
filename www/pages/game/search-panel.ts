// The search of the current lock, which the review offers.

import { h, set } from "../../elements/shared/dom.js";
import type { Attributes } from "../shared/address.js";
import { byId } from "../shared/helpers.js";
import { setPuzzle } from "./game-session.js";

export function closeSearch(): void {
  byId("search").replaceChildren();
  set(byId("watch"), { "aria-expanded": "false" });
}

export function wireSearch(currentPuzzle: () => Attributes): void {
  const area = byId("search");
  byId("watch").addEventListener("click", () => {
    if (area.firstChild) return closeSearch();
    area.append(setPuzzle(h("open-the-lock-search"), currentPuzzle()));
    set(byId("watch"), { "aria-expanded": "true" });
    area.focus({ preventScroll: true });
    area.scrollIntoView();
  });
}

// The search of the current lock, which the review offers.

import texts from "texts:site";
import { h, set } from "../../elements/shared/dom.js";
import type { Attributes } from "../shared/address.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { loadWidget } from "../shared/widgets.js";
import { setPuzzle } from "./game-session.js";
import { pageText } from "./text.js";

export function closeSearch(): void {
  byId("search").replaceChildren();
  set(byId("watch"), { "aria-expanded": "false" });
}

export function wireSearch(currentPuzzle: () => Attributes): void {
  const area = byId("search");
  const show = (content: HTMLElement) => {
    area.replaceChildren(content);
    area.scrollIntoView();
  };
  byId("watch").addEventListener("click", async () => {
    if (area.firstChild) return closeSearch();
    const waiting = h("p", "card", texts[pageLanguage()].loading);
    show(waiting);
    set(byId("watch"), { "aria-expanded": "true" });
    area.focus({ preventScroll: true });
    const isLoaded = await loadWidget("search");
    // The player may have moved on meanwhile.
    if (!waiting.isConnected) return;
    if (isLoaded) show(setPuzzle(h("open-the-lock-search"), currentPuzzle()));
    else show(h("p", { class: "card", role: "alert" }, pageText().searchNotLoaded));
  });
}

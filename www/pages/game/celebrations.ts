// The end of a chapter, and of the whole campaign.

import { h } from "../../elements/shared/dom.js";
import { CHAPTERS, LEVELS } from "../shared/campaign.js";
import { byId } from "../shared/helpers.js";
import { emblem } from "./emblems.js";
import { starsOf } from "./levels-panel.js";
import { scoreOf } from "./scores.js";
import type { Results } from "./storage/results.js";
import { pageText } from "./text.js";
import { drawFigures } from "./tiles.js";

const CONFETTI_PIECES = 48;

/** Confetti in the chapters' colours. It is not shown with reduced motion. */
export function confetti(parent: HTMLElement): void {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) => {
    const piece = h("i", { "data-skin": CHAPTERS[index % CHAPTERS.length] });
    for (const name of ["--across", "--spin", "--late"]) {
      piece.style.setProperty(name, `${Math.random()}`);
    }
    return piece;
  });
  const shower = h("div", "confetti", ...pieces);
  shower.addEventListener("animationend", ({ target }) => target === shower && shower.remove());
  parent.append(shower);
}

/** `isFresh` delays the dialog until the lock has finished opening. */
export function showEnding(results: Results, isFresh: boolean): void {
  const dialog = byId<HTMLDialogElement>("ending");
  const { totals } = pageText();
  const brass = LEVELS.filter(({ puzzleId }) => scoreOf(results.best(puzzleId))?.perfect);
  const medal = (skin: string) => h("span", { class: "emblem", "data-skin": skin }, emblem(skin));
  byId("medals").replaceChildren(medal("open"), ...CHAPTERS.map(medal));
  drawFigures(byId("ending-figures"), [
    [totals.solved, LEVELS.length],
    [totals.stars, starsOf(LEVELS, results)],
    [totals.brass, brass.length],
  ]);
  dialog.classList.toggle("fresh", isFresh);
  dialog.showModal();
  // Not `autofocus`, which a browser complains of when this page is in another site's iframe.
  byId("ending-title").focus();
  confetti(dialog);
}

// Links to the search view of the current lock, the tutorial and the workbench.

import type { OpenTheLockElement } from "../../element.js";
import { h, set } from "../../elements/shared/dom.js";
import { DEFAULT_LANGUAGE } from "../../text/language.js";
import { addressOf, isOff, puzzleIdOf } from "../shared/address.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { notesOf, setPuzzle } from "./game-session.js";
import type { Scene } from "./scene.js";
import { starsFor } from "./scores.js";

export function closeSearch(): void {
  byId("search").replaceChildren();
  set(byId("watch"), { "aria-expanded": "false" });
}

export function wireSearch(lock: OpenTheLockElement, scene: () => Scene): void {
  const area = byId("search");
  byId("watch").addEventListener("click", () => {
    if (area.firstChild) return closeSearch();
    area.append(setPuzzle(h("open-the-lock-search"), scene().attributes));
    set(byId("watch"), { "aria-expanded": "true" });
    if (lock.state?.solved) notesOf(lock).seeRoute();
    else lock.hint();
    area.focus({ preventScroll: true });
    area.scrollIntoView();
  });
}

export function drawSearchOffer(scene: Scene): void {
  const isOffered = !!scene.state && !isOff(scene.attributes.hints);
  byId("watch").hidden = !isOffered;
  byId("watch-note").hidden = !isOffered || starsFor(scene.score) === 3;
  byId("share").hidden = !scene.state;
  // An unhelped game must not go on with its solution showing.
  if (!scene.state?.solved && !scene.state?.hintsUsed) closeSearch();
}

export function drawLinks({ attributes, state }: Scene): void {
  const language = pageLanguage();
  const href = language === DEFAULT_LANGUAGE ? "tutorial.html" : `tutorial.${language}.html`;
  for (const id of ["tutorial", "ending-tutorial"]) set(byId(id), { href });
  const { search, hash } = new URL(
    addressOf(state ? puzzleIdOf(attributes) : "", [`lang=${language}`]),
  );
  set(byId("embed"), { href: `embed.html${search}${hash}` });
}

// Links to the search view of the current lock, the tutorial and the workbench.

import type { OpenTheLockElement } from "../../element.js";
import { h, set } from "../../elements/shared/dom.js";
import { DEFAULT_LANGUAGE } from "../../text/language.js";
import { addressOf, isOff, puzzleIdOf } from "../shared/address.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { setPuzzle } from "./game-session.js";
import type { Scene } from "./scene.js";

/** Whether a win from here would count, and so whether help must be marked. */
function isAtStake({ kind, game, state }: Scene): boolean {
  return !!state && !state.solved && (kind !== "free" || !!game?.deal);
}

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
    if (isAtStake(scene())) lock.hint();
    area.focus({ preventScroll: true });
    area.scrollIntoView();
  });
}

export function drawSearchOffer(scene: Scene): void {
  const isOffered = !!scene.state && !isOff(scene.attributes.hints);
  byId("watch").hidden = !isOffered;
  byId("watch-note").hidden = !isOffered || !isAtStake(scene);
  // A new game must not start with its solution showing.
  if (isAtStake(scene) && !scene.state?.hintsUsed) closeSearch();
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

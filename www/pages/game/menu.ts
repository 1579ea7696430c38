// The menu, which holds all that is not the game itself.

import { set } from "../../elements/shared/dom.js";
import { DEFAULT_LANGUAGE } from "../../text/language.js";
import { addressOf, puzzleIdOf } from "../shared/address.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { pageText } from "./text.js";

export function wireMenu(): void {
  const menu = byId<HTMLDialogElement>("menu");
  byId("menu-button").append(emblem("menu"));
  byId("menu-button").addEventListener("click", () => menu.showModal());
  // Its content fills it, so a click that lands on the dialog itself is on the backdrop.
  menu.addEventListener("click", ({ target }) => target === menu && menu.close());
  byId("share").addEventListener("click", () => menu.close());
}

export function drawMenu({ attributes, state }: Scene): void {
  const { menu } = pageText().fixed;
  set(byId("menu-button"), { "aria-label": menu, title: menu });
  byId("share").hidden = !state;
  const language = pageLanguage();
  const href = language === DEFAULT_LANGUAGE ? "tutorial.html" : `tutorial.${language}.html`;
  for (const id of ["tutorial", "ending-tutorial"]) set(byId(id), { href });
  const { search, hash } = new URL(
    addressOf(state ? puzzleIdOf(attributes) : "", [`lang=${language}`]),
  );
  set(byId("embed"), { href: `embed.html${search}${hash}` });
}

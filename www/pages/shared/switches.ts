// The masthead's switches. Each follows the page's language by itself.

import texts from "texts:site";
import { h, set } from "../../elements/shared/dom.js";
import { LANGUAGES, type Language } from "../../text/language.js";
import { pageLanguage } from "./helpers.js";
import { ICONS, icon } from "./icons.js";
import { followRoot } from "./language.js";
import { choose, type Keeper } from "./preferences.js";
import { applyTheme, followTheme, isDark, oppositeTheme } from "./theme.js";

/** It also sets the theme, and keeps it in step with the system's. */
export function themeSwitch(keep?: Keeper): HTMLElement {
  const button = h("button", { type: "button", class: "quiet" });
  button.addEventListener("click", () => {
    const theme = oppositeTheme();
    applyTheme(theme);
    choose("theme", theme, keep);
  });
  followTheme();
  followRoot(() => {
    const { dark } = texts[pageLanguage()];
    set(button, { "aria-label": dark, title: dark, "aria-pressed": `${isDark()}` });
    button.replaceChildren(icon(isDark() ? ICONS.moon : ICONS.sun));
  }, "data-dark");
  return button;
}

/** A button that names the next language of the table. `show` must put the page into it. */
export function languageSwitch(show: (language: Language) => void, keep?: Keeper): HTMLElement {
  const all = Object.keys(LANGUAGES) as Language[];
  const next = () => all[(all.indexOf(pageLanguage()) + 1) % all.length] ?? pageLanguage();
  const button = h("button", { type: "button", class: "quiet", translate: "no" });
  button.addEventListener("click", () => {
    const language = next();
    choose("language", language, keep);
    show(language);
  });
  followRoot(() => {
    const { name, tag } = LANGUAGES[next()];
    set(button, { lang: tag }).replaceChildren(name);
  });
  return button;
}

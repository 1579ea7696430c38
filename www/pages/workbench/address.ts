// The workbench's address holds its figure, spelt as the iframe form spells it.

import { addressOf, settingsIn } from "../shared/address.js";
import { locate } from "../shared/destination.js";
import { readAddress, setAddress } from "../shared/preferences.js";
import { type Figure, OPTION_NAMES, queryOf, READY_FIGURES } from "./figure.js";

/** How a figure is dressed. `theme` and `lang` are the site's own settings, so these have other names. */
const LOOK_NAMES = { theme: "figure-theme", lang: "figure-lang", background: "figure-page" };
export type Look = Record<keyof typeof LOOK_NAMES, string | undefined>;

export function lookInAddress(): Look {
  const params = readAddress();
  const given = Object.entries(LOOK_NAMES).map(([key, name]) => [
    key,
    params.get(name) ?? undefined,
  ]);
  return Object.fromEntries(given);
}

/** `fault` says why the level or day that the address names has no lock. */
export function figureInAddress(): { figure: Figure; fault?: () => string } {
  const params = readAddress();
  const { attributes, fault } = locate(params);
  const { hints: _, ...puzzle } = attributes;
  const widget =
    (["search", "exercise"] as const).find((name) => name === params.get("embed")) ?? "lock";
  const options = OPTION_NAMES[widget].map((name) => [name, params.get(name) ?? undefined]);
  const codes = (puzzle.start ?? puzzle.target) === undefined ? READY_FIGURES.game.puzzle : {};
  const figure: Figure = {
    widget,
    puzzle: { ...puzzle, ...codes },
    options: Object.fromEntries(options),
  };
  return { figure, fault };
}

export function keepInAddress({ widget, puzzle, options }: Figure, look: Look): void {
  const embed = widget === "lock" ? undefined : widget;
  const params = readAddress();
  // Here it is one of the options, not a setting that outlasts them.
  params.delete("hints");
  const named = Object.entries(LOOK_NAMES).map(([key, name]) => [name, look[key as keyof Look]]);
  const query = queryOf({ ...puzzle, ...options, embed, ...Object.fromEntries(named) });
  setAddress(addressOf(query, settingsIn(params)), "replace");
}

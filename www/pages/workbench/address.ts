// The workbench's address holds its figure, spelt as the iframe form spells it.

import { DEFAULT_CODES, writtenIn } from "../../elements/shared/attributes.js";
import { addressOf, settingsIn } from "../shared/address.js";
import { locate } from "../shared/destination.js";
import { readAddress, setAddress } from "../shared/preferences.js";
import { OPTIONS, widgetIn } from "../shared/widgets.js";
import { type Figure, queryOf } from "./figure.js";

/** The choices beside the figure. `theme` and `lang` are the site's own settings, so these have other names. */
const LOOK_NAMES = {
  theme: "figure-theme",
  lang: "figure-lang",
  background: "figure-page",
  script: "figure-script",
};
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
  const widget = widgetIn(params);
  const options = writtenIn(OPTIONS[widget], params);
  // A bookmark leaves out the element's default of two searches. Any other address starts from one.
  if (widget === "search" && !params.has(LOOK_NAMES.background)) options.algorithm ??= "bfs";
  const codes = (puzzle.start ?? puzzle.target) === undefined ? DEFAULT_CODES : {};
  return { figure: { widget, puzzle: { ...puzzle, ...codes }, options }, fault };
}

export function keepInAddress(
  { widget, puzzle, options }: Figure,
  look: Look,
  mode: "push" | "replace",
): void {
  const embed = widget === "lock" ? undefined : widget;
  const params = readAddress();
  // The game keeps `hints` from puzzle to puzzle. Here it belongs to the figure's options.
  params.delete("hints");
  const named = Object.entries(LOOK_NAMES).map(([key, name]) => [name, look[key as keyof Look]]);
  const query = queryOf({ ...puzzle, ...options, embed, ...Object.fromEntries(named) });
  setAddress(addressOf(query, settingsIn(params)), mode);
}

// The address names the puzzle. Its puzzle part is the puzzle ID, which storage also uses.

import { LOCK_OPTIONS } from "../../elements/lock/options.js";
import { isOff } from "../../elements/shared/attribute-types.js";
import { PUZZLE_ATTRIBUTES, type Written, writtenIn } from "../../elements/shared/attributes.js";

export { isOff };

/** A link or a level may also switch hints off. */
export const ADDRESS_ATTRIBUTES = { ...PUZZLE_ATTRIBUTES, hints: LOCK_OPTIONS.hints };

/** The element's attributes for a puzzle. */
export type Attributes = Written<typeof ADDRESS_ATTRIBUTES>;

export const PUZZLE_NAMES = Object.keys(ADDRESS_ATTRIBUTES) as (keyof Attributes)[];

/** Servers refuse a long query, but they never see a fragment. */
const LONGEST_QUERY = 4000;

export function attributesIn(params: URLSearchParams): Attributes {
  return writtenIn(ADDRESS_ATTRIBUTES, params);
}

export function puzzleIdOf(attributes: Attributes): string {
  const params = new URLSearchParams();
  for (const name of PUZZLE_NAMES) {
    const value = attributes[name];
    if (value !== undefined) params.set(name, value);
  }
  return String(params).replaceAll("%2C", ",");
}

/** The parameters that stay in the address from one puzzle to the next. */
export function settingsIn(params: URLSearchParams): string[] {
  return [...params]
    .filter(([name, value]) => /^(lang|theme)$/.test(name) || (name === "hints" && isOff(value)))
    .map((entry) => String(new URLSearchParams([entry])));
}

/** This page's address for a puzzle. `settings` are further parameters, such as `embed`. */
export function addressOf(puzzleId: string, settings: string[]): string {
  const isLong = puzzleId.length > LONGEST_QUERY;
  const url = new URL(location.href);
  url.search = [...new Set([...(isLong ? [] : puzzleId.split("&")), ...settings])]
    .filter(Boolean)
    .join("&");
  url.hash = isLong ? puzzleId : "";
  return url.href;
}

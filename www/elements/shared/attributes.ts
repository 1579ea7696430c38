// Reading attributes.

import { type Allowed, lockError } from "../../engine/errors.js";
import { splitList } from "../../engine/lists.js";
import type { LockError } from "../../engine/types.js";

/** A puzzle as attributes give it. Rust checks every part. */
export interface PuzzleInput {
  start: string;
  target: string;
  digits: string | undefined;
  swaps: boolean;
  deadEnds: string;
  pins: string;
  gears: string;
}

const OFF = ["off", "false"];

export function word(element: Element, name: string): string {
  return element.getAttribute(name)?.trim().toLowerCase() ?? "";
}

/** Commas and spaces both separate. */
export function words(element: Element, name: string): string[] {
  return word(element, name).match(/[^\s,]+/g) ?? [];
}

/** `expected` is `allowed` in English. */
export function badOption(
  field: string,
  given: string,
  allowed: Allowed,
  expected: string,
): LockError {
  const value = given.slice(0, 20);
  const message = `${field} cannot be "${value}"; use ${expected}`;
  return lockError({ code: "bad-option", field, value, allowed }, message, {
    field,
    value,
    expected,
  });
}

/** One of `names`, or `""` if the attribute is absent or empty. An error does not offer `others`. */
export function choice(
  element: Element,
  name: string,
  names: string[],
  others: string[] = [],
): string {
  const value = word(element, name);
  if (["", ...names, ...others].includes(value)) return value;
  throw badOption(name, value, { kind: "one-of", names }, names.join(" or "));
}

export function isOn(element: Element, name: string): boolean {
  return !OFF.includes(word(element, name));
}

/** React 18 writes a false flag as `name="false"`, so presence alone is not enough. */
export function isSet(element: Element, name: string): boolean {
  return element.hasAttribute(name) && isOn(element, name);
}

export function checkedSwitch(element: Element, name: string): boolean {
  return !OFF.includes(choice(element, name, ["on", "off"], ["true", "false"]));
}

/** A framework that writes the prop `deadEnds` as an attribute leaves it without its hyphen. */
function deadEndsText(element: Element): string {
  return element.getAttribute("dead-ends") ?? element.getAttribute("deadends") ?? "";
}

export function puzzleInput(element: Element): PuzzleInput {
  const hasCodes = element.hasAttribute("start") || element.hasAttribute("target");
  const code = (name: string) => element.getAttribute(name) ?? "";
  return {
    start: hasCodes ? code("start") : "1234",
    target: hasCodes ? code("target") : "2144",
    digits: word(element, "digits") || undefined,
    swaps: checkedSwitch(element, "swaps"),
    deadEnds: deadEndsText(element),
    pins: word(element, "pins"),
    gears: word(element, "gears"),
  };
}

export function deadEnds(element: Element): string[] {
  return splitList(deadEndsText(element));
}

// Reading attributes.

import { lockError } from "../../engine/errors.js";
import { readPuzzle } from "../../engine/functions.js";
import { loadNow } from "../../engine/load.js";
import type { LockError } from "../../engine/types.js";
import { splitCodes } from "./code-list.js";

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
const SWITCH = ["on", "true", ...OFF];

export function word(element: Element, name: string): string {
  return element.getAttribute(name)?.trim().toLowerCase() ?? "";
}

/** Commas and spaces both separate. */
export function words(element: Element, name: string): string[] {
  return word(element, name).match(/[^\s,]+/g) ?? [];
}

export function badOption(field: string, given: string, expected: string): LockError {
  const value = given.slice(0, 20);
  const message = `${field} cannot be "${value}"; use ${expected}`;
  return lockError("bad-option", message, { field, value, expected });
}

/** One of `allowed`, or `""` if the attribute is absent or empty. */
export function choice(
  element: Element,
  name: string,
  allowed: string[],
  expected: string,
): string {
  const value = word(element, name);
  if (!value || allowed.includes(value)) return value;
  throw badOption(name, value, expected);
}

export function isOn(element: Element, name: string): boolean {
  return !OFF.includes(word(element, name));
}

/** React 18 writes a false flag as `name="false"`, so presence alone is not enough. */
export function isSet(element: Element, name: string): boolean {
  return element.hasAttribute(name) && isOn(element, name);
}

export function checkedSwitch(element: Element, name: string): boolean {
  return !OFF.includes(choice(element, name, SWITCH, "on or off"));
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
  return splitCodes(deadEndsText(element));
}

/** The pins or the gears, as Rust reads them on the widest lock. A bad list reads as empty. */
export function places(element: Element, name: "pins" | "gears"): number[] | number[][] {
  try {
    loadNow();
    return readPuzzle({ start: "111111", target: "111111", [name]: word(element, name) }).rules[
      name
    ];
  } catch {
    return [];
  }
}

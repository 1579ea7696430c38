// Attributes to a puzzle, and the properties that reflect them.

import { splitCodes } from "../code-list.js";
import { set } from "../dom.js";
import { lockError } from "../errors.js";
import type { UncheckedPuzzle } from "./models.js";

export const PUZZLE_ATTRIBUTES = ["start", "target", "digits", "swaps", "dead-ends"];

const OFF = ["off", "false"];
const SWITCH = ["on", "true", ...OFF];

export function word(element: Element, name: string): string {
  return element.getAttribute(name)?.trim().toLowerCase() ?? "";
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
  const details = { field: name, value: value.slice(0, 20), expected };
  throw lockError("bad-option", `${name} cannot be "${details.value}"; use ${expected}`, details);
}

export function isOn(element: Element, name: string): boolean {
  return !OFF.includes(word(element, name));
}

export function checkedSwitch(element: Element, name: string): boolean {
  return !OFF.includes(choice(element, name, SWITCH, "on or off"));
}

export function readPuzzle(element: Element): UncheckedPuzzle {
  const [start, target] = [element.getAttribute("start"), element.getAttribute("target")];
  const hasCodes = start !== null || target !== null;
  return {
    start: hasCodes ? (start ?? "") : "1234",
    target: hasCodes ? (target ?? "") : "2144",
    rules: {
      digits: word(element, "digits") || undefined,
      swaps: checkedSwitch(element, "swaps"),
      deadEnds: deadEnds(element),
    },
  };
}

export function deadEnds(element: Element): string[] {
  return splitCodes(element.getAttribute("dead-ends") ?? "");
}

/** A guess, good enough to reserve the right space while the engine loads. */
export function likelyDials(element: Element): number {
  const digits = element.getAttribute("start")?.match(/\p{Nd}/gu)?.length ?? 4;
  return Math.min(6, Math.max(2, digits));
}

export function propertyName(attribute: string): string {
  return attribute.replace("-e", "E");
}

/** Gives a class a property for each attribute but `lang`, which every element has already. */
export function reflect(prototype: HTMLElement, attributes: string[]): void {
  for (const name of attributes.filter((attribute) => attribute !== "lang")) {
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement) {
        if (name === "dead-ends") return deadEnds(this);
        return name === "swaps" || name === "hints" ? isOn(this, name) : this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        const text = value === false ? "off" : value === true ? "on" : value;
        set(this, { [name]: Array.isArray(text) ? JSON.stringify(text) : text?.toString() });
      },
    });
  }
}

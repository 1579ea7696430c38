// The properties that reflect attributes. An element lists its own in `static attributes`.

import { readPinsAndGears } from "../../engine/lists.js";
import { deadEnds, isOn, isSet, word, words } from "./attributes.js";

export interface Reflection {
  get(element: Element, attribute: string): unknown;
  /** The attribute's text for a value that is not text already; `null` removes it. */
  spell(value: unknown): string | null;
}

/** A value that means nothing here still gets a spelling, which is then refused by name. */
function spell(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return Array.isArray(value) ? JSON.stringify(value) : String(value);
}

function spellList(value: unknown): string | null {
  if (!Array.isArray(value)) return spell(value);
  // It throws for a cyclic array, which `join` would pass as an empty one.
  JSON.stringify(value);
  return value.map((item) => (Array.isArray(item) ? item.join("-") : `${item}`)).join(" ") || null;
}

/** A string, or `null` while the attribute is absent. */
export const TEXT: Reflection = { get: (element, name) => element.getAttribute(name), spell };
/** A boolean that is on by default. */
export const ON_OFF: Reflection = { get: isOn, spell };
/** A boolean that is on while the attribute is there. */
export const FLAG: Reflection = {
  get: isSet,
  spell: (value) => (value === true ? "" : value === false ? null : spell(value)),
};
/** An array of words. */
export const WORDS: Reflection = { get: words, spell: spellList };

export const PUZZLE_ATTRIBUTES = {
  start: TEXT,
  target: TEXT,
  digits: TEXT,
  swaps: ON_OFF,
  "dead-ends": { get: deadEnds, spell },
  pins: {
    get: (element: Element) => readPinsAndGears({ pins: word(element, "pins") }).pins,
    spell: spellList,
  },
  gears: {
    get: (element: Element) => readPinsAndGears({ gears: word(element, "gears") }).gears,
    spell: spellList,
  },
  theme: TEXT,
};

/** A setter never throws. What cannot be written out, such as a cyclic array, is refused as this. */
const UNREADABLE = "(unreadable)";

function textOf(value: unknown, reflection: Reflection): string | null {
  // Preact removes a prop by setting it to "". For a flag, that is how markup spells "on".
  if (value == null || (value === "" && reflection !== FLAG)) return null;
  try {
    return typeof value === "string" ? value : reflection.spell(value);
  } catch {
    return UNREADABLE;
  }
}

function assign(element: Element, name: string, reflection: Reflection, value: unknown): void {
  const text = textOf(value, reflection);
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
  if (name === "dead-ends") element.removeAttribute("deadends");
}

/** Gives a class a property for each attribute. A getter that the class has already is kept. */
export function reflect(prototype: HTMLElement, attributes: Record<string, Reflection>): void {
  for (const [name, reflection] of Object.entries(attributes)) {
    const property = name.replace(/-./g, (pair) => pair.slice(1).toUpperCase());
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        return reflection.get(this, name);
      },
      ...Object.getOwnPropertyDescriptor(prototype, property),
      set(this: Element, value: unknown) {
        assign(this, name, reflection, value);
      },
    });
  }
}

/** A property set before the element was defined hides the class's own until it is set again. */
export function replayEarlyProperties(element: Element): void {
  const prototype = Object.getPrototypeOf(element);
  for (const name of Object.keys(element)) {
    if (!Object.getOwnPropertyDescriptor(prototype, name)?.set) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

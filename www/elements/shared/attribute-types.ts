// The types that an attribute can have: how its text is read, and how its property reflects it.

import { type Allowed, lockError } from "../../engine/errors.js";
import type { LockError } from "../../engine/types.js";

export interface Attribute<Value = unknown> {
  /** The types of the attribute and of its property, for custom-elements.json. */
  type: string;
  /** Without it, the attribute gets no property. */
  propertyType: string | undefined;
  /** The value that the text means. Bad text throws a `LockError`; absent text never does. */
  read(text: string | undefined, name: string): Value;
  /** What the property reads as. It never throws. */
  get(text: string | undefined): unknown;
  /** The text for a property's value that is not text already; `null` removes the attribute. */
  spell(value: unknown): string | null;
  /** Another name, as it is or in lower case, which is read where the attribute is absent. */
  alias?: string;
  /** Whether only a page's own markup may give it, and an address may not. */
  isTagOnly?: boolean;
}

const LONGEST_QUOTE = 40;

/** `expected` is `allowed` in English. */
export function badOption(
  field: string,
  given: string,
  allowed: Allowed,
  expected: string,
): LockError {
  const value = given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given;
  const message = `${field} cannot be "${value}"; use ${expected}`;
  return lockError({ code: "bad-option", field, value, allowed }, message, {
    field,
    value,
    expected,
  });
}

/** Case, and space at either end, mean nothing in a keyword. */
export function keywordOf(text = ""): string {
  return text.trim().toLowerCase();
}

/** Commas and spaces both separate. */
export function keywordsOf(text: string | undefined): string[] {
  return keywordOf(text).match(/[^\s,]+/g) ?? [];
}

export function isOff(text: string | undefined): boolean {
  return ["off", "false"].includes(keywordOf(text));
}

/** A value of the wrong type still gets a spelling, so that `read` can refuse it by name. */
function spell(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return Array.isArray(value) ? JSON.stringify(value) : String(value);
}

export function spellList(value: unknown): string | null {
  if (!Array.isArray(value)) return spell(value);
  // It throws for a cyclic array, which `join` would pass as an empty one.
  JSON.stringify(value);
  return value.map((item) => (Array.isArray(item) ? item.join("-") : `${item}`)).join(" ") || null;
}

/** Any text, as it is written. */
export const TEXT: Attribute<string | undefined> = {
  type: "string",
  propertyType: "string | null",
  read: (text) => text,
  get: (text) => text ?? null,
  spell,
};

/** One of `names`. Absent or empty text means `usual`. */
export function oneOf<const Name extends string, const Usual>(
  names: readonly Name[],
  usual: Usual,
): Attribute<Name | Usual> {
  return {
    ...TEXT,
    type: names.map((name) => `"${name}"`).join(" | "),
    read(text, field) {
      const value = keywordOf(text);
      const found = names.find((name) => name === value);
      if (found || !value) return found ?? usual;
      throw badOption(field, value, { kind: "one-of", names: [...names] }, names.join(" or "));
    },
  };
}

/** A boolean that is on by default. `true` and `false` are read as well. */
export const ON_OFF: Attribute<boolean> = {
  ...TEXT,
  type: '"on" | "off"',
  propertyType: "boolean",
  read(text, name) {
    const value = keywordOf(text);
    if (isOff(value) || ["", "on", "true"].includes(value)) return !isOff(value);
    throw badOption(name, value, { kind: "one-of", names: ["on", "off"] }, "on or off");
  },
  get: (text) => !isOff(text),
};

/** React 18 writes a false flag as `name="false"`, so presence alone is not enough. */
const isSet = (text: string | undefined) => text !== undefined && !isOff(text);

/** A boolean that is on while the attribute is there. */
export const FLAG: Attribute<boolean> = {
  type: "boolean",
  propertyType: "boolean",
  read: isSet,
  get: isSet,
  spell: (value) => (value === true ? "" : value === false ? null : spell(value)),
};

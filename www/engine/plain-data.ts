// A caller's object, copied before Rust sees it. A getter or a proxy can throw, or call back into the
// engine, and either would leave the wasm's stack unsound. Here they can only cause a `LockError`.

import type { PlainData } from "../../target/web/open_the_lock.js";
import { lockError } from "./errors.js";

/** More than any argument may hold, so an array past it is one that Rust refuses by its length. */
const MOST_ITEMS = 1_000_000;
/** Options, their `gears`, and one gear. */
const DEEPEST = 3;
const LONGEST_CHAIN = 100;

/** Objects with ordinary properties. A promise or a map must not pass for "no options". */
function kindOf(object: object): string | undefined {
  const kind = Object.prototype.toString.call(object).slice("[object ".length, -1);
  if (kind !== "Object" && kind !== "Module") return kind;
  return "then" in object ? "Promise" : undefined;
}

/** Its own properties, and those that it inherits other than methods, such as a class's getters. */
function entriesOf(object: object): Record<string, unknown> {
  const entries: Record<string, unknown> = Object.create(null);
  let owner: object | null = object;
  // Each frame has an Object.prototype of its own, so it is known by what it holds.
  for (let left = LONGEST_CHAIN; owner && !Object.hasOwn(owner, "isPrototypeOf") && left--; ) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (name in entries) continue;
      const value = Reflect.get(object, name);
      if (owner === object || typeof value !== "function") entries[name] = value;
    }
    owner = Object.getPrototypeOf(owner);
  }
  return entries;
}

/** `field` names the argument in an error. */
export function plainData(argument: unknown, field = "options"): PlainData {
  if (typeof argument !== "object" || argument === null) return argument as PlainData;
  let room = MOST_ITEMS;
  const copy = (value: unknown, depth: number): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (!Array.isArray(value)) return {};
    const items = Array(depth > DEEPEST ? 0 : +value.length);
    room -= items.length;
    for (let index = 0; room >= 0 && index < items.length; index++) {
      items[index] = copy(value[index], depth + 1);
    }
    return items;
  };
  let found: string;
  try {
    const kind = kindOf(argument);
    if (!kind) {
      const entries = entriesOf(argument);
      for (const name in entries) entries[name] = copy(entries[name], 2);
      return entries as PlainData;
    }
    found = `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind.slice(0, 20)}`;
  } catch {
    found = "one that throws when it is read";
  }
  const details = { field, value: found, expected: "a plain object" };
  throw lockError("wrong-type", `${field} must be a plain object, not ${found}`, details);
}

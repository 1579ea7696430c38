// A caller's object, copied before Rust sees it. A getter or a proxy can throw, or call back into the
// engine, and either would leave the wasm's stack unsound. Here they can only cause a `LockError`.

import type { PlainData } from "#wasm/open_the_lock.js";
import { lockError } from "./errors.js";

/** More than any argument may hold, so an array past it is one that Rust refuses by its length. */
const MOST_ITEMS = 1_000_000;
/** The `gears`, and one gear. */
const DEEPEST = 2;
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

/** Copies nested arrays. Any other object among them becomes an empty one, which Rust refuses. */
function listCopier(): (value: unknown) => unknown {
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
  return (value) => copy(value, 1);
}

function wrongType(field: string, expected: string, found = "one that throws when it is read") {
  const message = `${field} must be ${expected}, not ${found}`;
  const cause = { code: "wrong-type", field, expected, found } as const;
  return lockError(cause, message, { field, value: found, expected });
}

/** An argument that should be an object. `field` names it in an error. */
export function plainData(argument: unknown, field = "options"): PlainData {
  if (typeof argument !== "object" || argument === null) return argument as PlainData;
  let kind: string | undefined;
  try {
    kind = kindOf(argument);
    if (!kind) {
      const [entries, copy] = [entriesOf(argument), listCopier()];
      for (const name in entries) entries[name] = copy(entries[name]);
      return entries as PlainData;
    }
  } catch {
    throw wrongType(field, "a plain object");
  }
  throw wrongType(
    field,
    "a plain object",
    `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind.slice(0, 20)}`,
  );
}

/** An argument that may be an array. */
export function plainList(argument: unknown, field: string): PlainData {
  try {
    return listCopier()(argument) as PlainData;
  } catch {
    throw wrongType(field, "a plain array");
  }
}

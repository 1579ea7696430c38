// The attributes that the elements share, and the one reader of any list of attributes. Each element's
// own list is in its `options.ts`. The build copies each entry's comment into custom-elements.json.
// The site's pages import these lists too, so none of them may import the engine's wasm.

import { isLockError } from "../../engine/errors.js";
import type { Digits } from "../../engine/types.js";
import { type Attribute, keywordOf, ON_OFF, oneOf, spellList, TEXT } from "./attribute-types.js";

export type AttributeList = Record<string, Attribute>;
/** The text of each attribute, as a tag or an address has it. */
export type Written<List = AttributeList> = { [Name in keyof List]?: string | undefined };
export type Values<List extends AttributeList> = {
  [Name in keyof List]: ReturnType<List[Name]["read"]>;
};
type Source = Element | URLSearchParams | Written;

export const COMMON_ATTRIBUTES = {
  /** By default, the page's theme. auto is the reader's system setting. */
  theme: oneOf(["light", "dark", "auto"], undefined),
  /** A language tag. By default, inherited from the page. */
  lang: { ...TEXT, propertyType: undefined },
};

/** Stored puzzle IDs spell these in this order, so the order must not change. */
export const PUZZLE_ATTRIBUTES = {
  /** The code that the lock shows at first. With no codes, 1234. */
  start: TEXT,
  /** The code that opens it. With no codes, 2144. */
  target: TEXT,
  /** The digits on each dial; 1-9 by default. */
  digits: {
    ...TEXT,
    type: '"1-9" | "0-9"',
    // Rust refuses any other text.
    read: (text?: string) => (keywordOf(text) || undefined) as Digits | undefined,
  },
  /** Whether neighbouring dials may swap. */
  swaps: ON_OFF,
  /** Codes that the lock may never show, separated by commas or spaces, or as a JSON array. */
  "dead-ends": { ...TEXT, propertyType: "string[]", alias: "deadEnds" },
  /** The places, from 1, of dials that cannot turn, such as 1 4. */
  pins: { ...TEXT, propertyType: "number[]", spell: spellList },
  /** Neighbouring dials that turn together, such as 1-2 3-4. */
  gears: { ...TEXT, propertyType: "number[][]", spell: spellList },
};

/** Every name that an element answers to. HTML keeps them in lower case. */
export function namesIn(list: AttributeList): string[] {
  const aliases = Object.values(list).flatMap(({ alias }) => alias?.toLowerCase() ?? []);
  return [...Object.keys(list), ...aliases];
}

export function textOf(name: string, { alias, isTagOnly }: Attribute, source: Source) {
  const find = (key: string) => {
    if (source instanceof URLSearchParams) return isTagOnly ? undefined : source.get(key);
    return "nodeType" in source ? (source as Element).getAttribute(key) : source[key];
  };
  return find(name) ?? (alias && (find(alias.toLowerCase()) ?? find(alias))) ?? undefined;
}

function mapList<Result>(list: AttributeList, each: (name: string, type: Attribute) => unknown) {
  const entries = Object.entries(list).map(([name, type]) => [name, each(name, type)]);
  return Object.fromEntries(entries) as Result;
}

export function writtenIn<List extends AttributeList>(list: List, source: Source): Written<List> {
  return mapList(list, (name, type) => textOf(name, type, source));
}

/** Throws a `LockError` for the first bad value. */
export function readAttributes<List extends AttributeList>(
  list: List,
  source: Source,
): Values<List> {
  return mapList(list, (name, type) => type.read(textOf(name, type, source), name));
}

/** For a form, which cannot hold a bad value. Each bad one reads as its default. */
export function readOrDefaults<List extends AttributeList>(
  list: List,
  source: Source,
): Values<List> {
  return mapList(list, (name, type) => {
    try {
      return type.read(textOf(name, type, source), name);
    } catch (error) {
      if (!isLockError(error)) throw error;
      return type.read(undefined, name);
    }
  });
}

export const DEFAULT_CODES = { start: "1234", target: "2144" };

export type PuzzleInput = ReturnType<typeof puzzleInput>;

/** The puzzle as the engine takes it. Rust checks the codes, the digits and the lists. */
export function puzzleInput(source: Source) {
  const values = readAttributes(PUZZLE_ATTRIBUTES, source);
  const { start = "", target = "", digits, swaps, pins = "", gears = "" } = values;
  const codes = (values.start ?? values.target) === undefined ? DEFAULT_CODES : { start, target };
  return { ...codes, digits, swaps, deadEnds: values["dead-ends"] ?? "", pins, gears };
}

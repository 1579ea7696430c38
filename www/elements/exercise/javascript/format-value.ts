// A reader's value as text. JSON would show `undefined` and `NaN` as `null`, and a Set as nothing.

const KEPT_CHARACTERS = 200;
/** Enough values to fill a line. Stopping here keeps a huge or circular value cheap. */
const MOST_VALUES = 70;

export function cut(text: string, length = KEPT_CHARACTERS): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function formatValue(whole: unknown): string {
  let left = MOST_VALUES;
  function list<Item>(items: Iterable<Item>, writeItem: (item: Item) => string): string {
    const texts: string[] = [];
    for (const item of items) {
      if (left-- <= 0) return [...texts, "…"].join(", ");
      texts.push(writeItem(item));
    }
    return texts.join(", ");
  }
  const entry = ([key, value]: [unknown, unknown]) => `${write(key)}: ${write(value)}`;
  function write(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(cut(value));
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (Array.isArray(value)) return `[${list(value, write)}]`;
    if (value instanceof Set) return `Set {${list(value, write)}}`;
    if (value instanceof Map) return `Map {${list(value, entry)}}`;
    if (value instanceof Promise) return "Promise";
    return `{${list(Object.entries(value), entry)}}`;
  }
  return cut(write(whole));
}

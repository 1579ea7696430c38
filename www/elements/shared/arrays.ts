// The Prototype library, which some host pages load, removes an array's `entries()` and replaces
// `Array.from`. The elements use these two instead.

/** Each item with its index. */
export function indexed<Item>(items: readonly Item[]): [number, Item][] {
  return items.map((item, index) => [index, item]);
}

/** The numbers from 0 up to, but not including, `length`. */
export function range(length: number): number[] {
  return [...Array(length).keys()];
}

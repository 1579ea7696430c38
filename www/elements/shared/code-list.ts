/**
 * The codes of a list as they are written, for the `deadEnds` property, which answers even before the
 * engine has loaded. A test holds it to the reader in Rust, which alone decides the puzzle.
 */
export function splitCodes(list: string): string[] {
  // Only inside a JSON string can a space belong to a code, as in "1 2 3 4".
  const words = list.match(/"[^",]*"|[^\s\x85\u200b-\u200f,;\uff0c\uff1b\u3001[\]"']+/g) ?? [];
  return words.map((word) => word.replaceAll('"', ""));
}

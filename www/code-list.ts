/** Splits codes separated by commas or spaces, or pasted as a JSON array. Rust checks each one. */
export function splitCodes(list: string): string[] {
  // Only inside a JSON string can a space belong to a code, as in "1 2 3 4".
  const words = list.match(/"[^",]*"|[^\s,;，；、[\]"']+/g) ?? [];
  return words.map((word) => word.replaceAll('"', ""));
}

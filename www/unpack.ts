/** Bytes as ASCII. scripts/lib/pack.js writes it, and explains it. */
export interface Packed {
  first: number;
  singles: number;
  /** Every byte, the commonest first. */
  alphabet: number[];
  text: string;
}

export function unpack({ first, singles, alphabet, text }: Packed): Uint8Array<ArrayBuffer> {
  // In place, since the bytes never outrun their characters.
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let at = 0, end = bytes.length; at < end; ) {
    let rank = (bytes[at++] as number) - first;
    if (rank >= singles) rank = (rank - singles + 1) * singles + (bytes[at++] as number) - first;
    bytes[length++] = alphabet[rank] as number;
  }
  return bytes.subarray(0, length);
}

// Reads back the inlined wasm, which scripts/lib/pack.js compresses. No browser offers LZMA, and a
// general decoder is several times this size: this one trusts its input and knows its settings.

/** How many bytes there are, and their LZMA stream (lc 3, lp 0, pb 2) in base64. */
export type Packed = [length: number, base64: string];

// Where the contexts for each kind of number begin.
const CHOICES = 0;
const NEW_LENGTHS = 256;
const REPEAT_LENGTHS = 768;
const SLOTS = 1280;
const NEAR = 1536;
const ALIGNED = 1664;
const LITERALS = 2048;
const CONTEXTS = 8192;
/** For bits that are as likely to be 0 as 1, and so have no context. */
const EVEN = -1;

/**
 * Reads a number from its highest bit down, each bit in the context of those before it. The bits of
 * `expected` are context too, for as long as they are right.
 */
type Read = (base: number, bits: number, expected: number) => number;

/** All the arithmetic is in one function, and in signed 32 bits, so that it is optimised early. */
function rangeDecoder(input: string): Read {
  /** In each context, the chance in 2,048 that the next bit is 0. */
  const chances = new Uint16Array(CONTEXTS).fill(1024);
  const saved = Int32Array.of(-1, 0) as Int32Array & [range: number, code: number];
  let next = 0;
  while (next < 5) saved[1] = (saved[1] << 8) | input.charCodeAt(next++);
  return (base, bits, expected) => {
    let range = saved[0];
    let code = saved[1];
    let node = 1;
    let guessed = expected < 0 ? 0 : 256;
    for (let shift = bits; shift--; ) {
      if (!(range >> 24)) {
        range <<= 8;
        code = (code << 8) | input.charCodeAt(next++);
      }
      const guess = (expected >> shift) & 1;
      const context = base < 0 ? 0 : base + node + (guessed << guess);
      const chance = chances[context] as number;
      const bound = base < 0 ? range >>> 1 : Math.imul(range >>> 11, chance);
      // Flipping the top bits compares the two as unsigned.
      if ((code ^ (1 << 31)) < (bound ^ (1 << 31))) {
        range = bound;
        chances[context] = chance + ((2048 - chance) >> 5);
        node *= 2;
        if (guess) guessed = 0;
      } else {
        range = base < 0 ? bound : (range - bound) | 0;
        code = (code - bound) | 0;
        chances[context] = chance - (chance >> 5);
        node = node * 2 + 1;
        if (!guess) guessed = 0;
      }
    }
    saved[0] = range;
    saved[1] = code;
    return node - (1 << bits);
  };
}

/** A copy's length. */
function readCount(read: Read, base: number, phase: number): number {
  if (!read(base, 1, -1)) return 2 + read(base + 8 + phase * 8, 3, -1);
  return read(base + 1, 1, -1)
    ? 18 + read(base + 256, 8, -1)
    : 10 + read(base + 64 + phase * 8, 3, -1);
}

/** How far back a copy begins, less the least of 1. */
function readDistance(read: Read, count: number): number {
  const slot = read(SLOTS + Math.min(count - 2, 3) * 64, 6, -1);
  if (slot < 4) return slot;
  const bits = (slot >> 1) - 1;
  let distance = (2 | (slot & 1)) << bits;
  const isNear = slot < 14;
  if (!isNear) distance += read(EVEN, bits - 4, -1) * 16;
  // The last bits come lowest first.
  const last = isNear ? bits : 4;
  const reversed = read(isNear ? NEAR + distance - slot : ALIGNED, last, -1);
  for (let place = 0; place < last; place++) {
    distance += ((reversed >> (last - 1 - place)) & 1) << place;
  }
  return distance;
}

export function unpack([length, base64]: Packed): Uint8Array<ArrayBuffer> {
  const read = rangeDecoder(atob(base64));
  const bytes = new Uint8Array(length);
  /** The last four distances, the newest first. */
  const recent = new Int32Array(4) as Int32Array & [number];
  // The format's summary of the last few steps. It is below 7 after a literal.
  let state = 0;
  for (let at = 0; at < length; ) {
    const phase = at & 3;
    const choices = CHOICES + state * 16;
    const wasLiteral = state < 7;
    if (!read(choices + phase, 1, -1)) {
      const previous = at && (bytes[at - 1] as number);
      const expected = wasLiteral ? -1 : (bytes[at - recent[0] - 1] as number);
      bytes[at++] = read(LITERALS + (previous >> 5) * 768, 8, expected);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    let age = 0;
    let distance: number;
    if (read(choices + 4, 1, -1)) {
      while (age < 3 && read(choices + 5 + age, 1, -1)) age++;
      distance = recent[age] as number;
      if (age || read(choices + 8 + phase, 1, -1)) count = readCount(read, REPEAT_LENGTHS, phase);
      state = wasLiteral ? (count > 1 ? 8 : 9) : 11;
    } else {
      count = readCount(read, NEW_LENGTHS, phase);
      distance = readDistance(read, count);
      age = 3;
      state = wasLiteral ? 7 : 10;
    }
    for (; age; age--) recent[age] = recent[age - 1] as number;
    recent[0] = distance;
    for (; count--; at++) bytes[at] = bytes[at - distance - 1] as number;
  }
  return bytes;
}

// Reads back the inlined wasm, which scripts/lib/pack.js compresses. No browser offers LZMA, and a
// general decoder is several times this size: this one trusts its input and knows its settings.

/** How many bytes there are, and their LZMA stream (lc 3, lp 0, pb 2) in base64. */
export type Packed = [length: number, base64: string];

/** In each context, the chance in 2,048 that the next bit is 0. */
type Model = Uint16Array;

const model = (contexts: number): Model => new Uint16Array(contexts).fill(1024);

/** The range decoder. It returns the next bit, and teaches the model. */
function bitReader(input: string): (chances: Model, context: number) => number {
  let read = 0;
  // The range, and the code within it. As variables, numbers this large would be boxed at each step.
  const coder = Uint32Array.of(-1, 0) as Uint32Array & [number, number];
  while (read < 5) coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
  return (chances, context) => {
    if (coder[0] < 1 << 24) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
    }
    const chance = chances[context] as number;
    // A chance of 0 stands for an even one that never learns.
    const bound = chance ? (coder[0] >>> 11) * chance : coder[0] >>> 1;
    if (coder[1] < bound) {
      coder[0] = bound;
      if (chance) chances[context] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    coder[0] = chance ? coder[0] - bound : bound;
    coder[1] -= bound;
    chances[context] = chance - (chance >> 5);
    return 1;
  };
}

export function unpack([length, base64]: Packed): Uint8Array<ArrayBuffer> {
  const bit = bitReader(atob(base64));

  /** A number, from its highest bit down. Each bit's context is the bits before it. */
  function tree(chances: Model, base: number, bits: number): number {
    let node = 1;
    while (!(node >> bits)) node = node * 2 + bit(chances, base + node);
    return node - (1 << bits);
  }

  /** The same, from its lowest bit up. */
  function reversedTree(chances: Model, base: number, bits: number): number {
    let number = 0;
    for (let node = 1, place = 0; place < bits; place++) {
      const next = bit(chances, base + node);
      node = node * 2 + next;
      number |= next << place;
    }
    return number;
  }

  const literals = model(8 * 0x300);
  /** Straight after a copy, the byte that would have come next is context for as long as it is right. */
  function literal(previous: number, expected: number): number {
    const base = (previous >> 5) * 0x300;
    let node = 1;
    for (let shift = 7, isAgreeing = expected >= 0; shift >= 0; shift--) {
      const guess = (expected >> shift) & 1;
      const next = bit(literals, base + node + (isAgreeing ? (guess + 1) << 8 : 0));
      isAgreeing &&= next === guess;
      node = node * 2 + next;
    }
    return node & 255;
  }

  const [newLengths, repeatLengths] = [model(512), model(512)];
  /** A copy's length, less the least of 2. */
  function extraLength(chances: Model, phase: number): number {
    if (!bit(chances, 0)) return tree(chances, 8 + phase * 8, 3);
    return bit(chances, 1) ? 16 + tree(chances, 256, 8) : 8 + tree(chances, 64 + phase * 8, 3);
  }

  const [slots, near, aligned, even] = [model(256), model(128), model(16), new Uint16Array(1)];
  /** How far back a copy begins, less the least of 1. */
  function distance(extra: number): number {
    const slot = tree(slots, Math.min(extra, 3) * 64, 6);
    if (slot < 4) return slot;
    let bits = (slot >> 1) - 1;
    let high = 2 | (slot & 1);
    if (slot < 14) return (high << bits) + reversedTree(near, (high << bits) - slot, bits);
    for (; bits > 4; bits--) high = high * 2 + bit(even, 0);
    return high * 16 + reversedTree(aligned, 0, 4);
  }

  const bytes = new Uint8Array(length);
  const choices = model(12 * 16);
  const recent = [0, 0, 0, 0] as [number, ...number[]];
  // The format's summary of the last few steps. It is below 7 after a literal.
  let state = 0;
  for (let at = 0; at < length; ) {
    const phase = at & 3;
    const context = state * 16;
    const wasLiteral = state < 7;
    if (!bit(choices, context + phase)) {
      const expected = wasLiteral ? -1 : (bytes[at - recent[0] - 1] as number);
      bytes[at] = literal(at && (bytes[at - 1] as number), expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(choices, context + 4)) {
      count = 2 + extraLength(newLengths, phase);
      recent.pop();
      recent.unshift(distance(count - 2));
      state = wasLiteral ? 7 : 10;
    } else {
      let age = 0;
      while (age < 3 && bit(choices, context + 5 + age)) age++;
      if (age) recent.unshift(...recent.splice(age, 1));
      if (age || bit(choices, context + 8 + phase)) count = 2 + extraLength(repeatLengths, phase);
      state = wasLiteral ? (count > 1 ? 8 : 9) : 11;
    }
    for (; count--; at++) bytes[at] = bytes[at - recent[0] - 1] as number;
  }
  return bytes;
}

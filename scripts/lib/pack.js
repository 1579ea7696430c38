// The wasm as ASCII text, for inlining. www/unpack.ts reads it back.
//
// The commonest bytes take one character each and the rest two, so the text repeats wherever the wasm
// does, and a server's gzip or brotli shrinks it as well as it would the wasm. Deflating it first and
// writing base64 is 5% smaller under gzip, but then the page must inflate it, which takes longer than
// those bytes do to arrive, and cannot be done before the first frame.

import { readFileSync } from "node:fs";

/** From "#" on. Leaving out "!" keeps "<!--" from a script that is pasted into a page. */
const FIRST = 35;
/** The characters that stand alone. Each of the two after them adds a multiple of this to the next. */
const SINGLES = 90;

/** @param {Uint8Array} bytes */
export function pack(bytes) {
  const counts = Array.from({ length: 256 }, (_, byte) => ({ byte, count: 0 }));
  for (const byte of bytes) /** @type {{ count: number }} */ (counts[byte]).count++;
  const alphabet = counts.sort((a, b) => b.count - a.count).map(({ byte }) => byte);
  /** @param {number} symbol */
  const character = (symbol) => String.fromCharCode(FIRST + symbol);
  const text = Array.from(bytes, (byte) => {
    const rank = alphabet.indexOf(byte);
    const page = Math.floor(rank / SINGLES);
    return (page ? character(SINGLES - 1 + page) : "") + character(rank % SINGLES);
  });
  return { first: FIRST, singles: SINGLES, alphabet, text: text.join("") };
}

/**
 * An imported `.wasm` file arrives packed.
 * @type {import("esbuild").Plugin}
 */
export const packedWasm = {
  name: "packed-wasm",
  setup(plugin) {
    plugin.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: `export default ${JSON.stringify(pack(readFileSync(path)))}`,
    }));
  },
};

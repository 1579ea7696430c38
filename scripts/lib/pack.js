// The wasm as ASCII text, for inlining. www/engine/unpack.ts reads it back.
//
// LZMA is a seventh smaller than a server's gzip would be. And unlike a browser's own decompression,
// reading it needs no other thread, so an element can be drawn in the first frame.

import { readFileSync } from "node:fs";
import lzma from "lzma";

/** The later presets only widen a window that already holds the whole file. */
const PRESET = 5;
/** The settings and the sizes. */
const HEADER_BYTES = 13;

/**
 * @param {Uint8Array} bytes
 * @returns {[length: number, base64: string]}
 */
export function pack(bytes) {
  const stream = Buffer.from(lzma.compress(bytes, PRESET)).subarray(HEADER_BYTES);
  return [bytes.length, stream.toString("base64")];
}

/**
 * Several bundles hold the same wasm.
 * @type {Map<string, { bytes: Buffer, contents: string }>}
 */
const packed = new Map();

/**
 * An imported `.wasm` file arrives packed.
 * @type {import("esbuild").Plugin}
 */
export const packedWasm = {
  name: "packed-wasm",
  setup(plugin) {
    plugin.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const bytes = readFileSync(path);
      let known = packed.get(path);
      if (!known?.bytes.equals(bytes)) {
        known = { bytes, contents: `export default ${JSON.stringify(pack(bytes))}` };
        packed.set(path, known);
      }
      return { contents: known.contents };
    });
  },
};

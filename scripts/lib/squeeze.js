// The last touches to the embed script, each for its size or its load time.

import { minify } from "terser";
import { Stop } from "./shell.js";

/** Chromium then compiles every function on another thread, not each at its first call. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad";
const LICENCE = "/*! Open the Lock | MIT licence */";
const PACKED_WASM = /"[\w+/=]{10000,}"/;

/** @param {string} script as esbuild bundled it, with no limit on its lines */
export async function squeeze(script) {
  const { code = "" } = await minify(script, {
    ecma: 2020,
    // Inlining a function into its one caller would make a closure on every call.
    compress: { passes: 2, reduce_funcs: false },
    format: { ascii_only: true },
  });
  const [wasm] = code.match(PACKED_WASM) ?? [];
  if (!wasm) throw new Stop("The script holds no packed wasm. Mend scripts/lib/squeeze.js.");
  // Gzip codes a block that is part base64 and part script badly, and the middle would make two.
  const rest = code.replace(wasm, "packedWasm");
  return `${COMPILE_HINT}\n${LICENCE}\n{const packedWasm=${wasm};\n${rest}}\n`;
}

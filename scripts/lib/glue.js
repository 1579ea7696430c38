// Rewrites of the JavaScript that wasm-bindgen generates.

import { Stop } from "./shell.js";

/** @typedef {{ imports: [string, string, string][], exports: [string, string][] }} ShortNames */

/**
 * A new wasm-bindgen may word its glue differently, and a rewrite that then did nothing would only
 * show when the page failed to load.
 * @param {string} glue
 * @param {RegExp} pattern
 * @param {(match: string, group: string) => string} replacement
 */
function rewrite(glue, pattern, replacement) {
  if (!glue.match(pattern)) {
    throw new Stop(`The generated glue has nothing like ${pattern}. Mend scripts/lib/glue.js.`);
  }
  return glue.replace(pattern, replacement);
}

/**
 * Gives the glue the names that wasm-opt gave the wasm's imports and exports.
 * @param {string} glue
 * @param {ShortNames} names
 */
export function shortenNames(glue, names) {
  // What wasm-opt found to be unused has no new name.
  const imports = new Map(names.imports.map(([, long, short]) => [long, short]));
  const exports = new Map(names.exports);
  /** @type {[RegExp, Parameters<typeof rewrite>[2]][]} */
  const rewrites = [
    [/"\.\/\w+_bg\.js":/, () => "a:"],
    [/\b(__wb\w+): function/g, (_, name) => `${imports.get(name) ?? name}: function`],
    [/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports.get(name) ?? name}`],
  ];
  return rewrites.reduce((text, [pattern, by]) => rewrite(text, pattern, by), glue);
}

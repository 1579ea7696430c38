// What <open-the-lock-exercise> needs beside its code: its listings, its workers and Pyodide.

import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bundleToText } from "./esbuild.js";
import { PYTHON_LICENCES } from "./licences.js";
import { packageJson } from "./packages.js";
import { root } from "./shell.js";

const element = join(root, "www", "elements", "exercise");
// package.json holds Pyodide at 314.0.7, which avoids wasm-gc on iOS. 314.0.8 uses it there, and
// that can crash the tab on iOS 18. Upgrade only to a version that is shown to be safe there.
const pyodideDir = join(root, "node_modules", "pyodide");
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {string} dir where the folder `python` goes */
export function copyPython(dir) {
  for (const name of PYODIDE_FILES) cpSync(join(pyodideDir, name), join(dir, "python", name));
  cpSync(PYTHON_LICENCES, join(dir, "python", "LICENSE.txt"));
}

async function gather() {
  const folder = join(element, "listings");
  const names = readdirSync(folder).filter((name) => /\.(js|py)$/.test(name));
  const worker = (/** @type {string} */ language) =>
    bundleToText({ entryPoints: [join(element, language, "worker.ts")] });
  const sizes = PYODIDE_FILES.map((name) => [name, statSync(join(pyodideDir, name)).size]);
  const { version } = packageJson(pyodideDir);
  return {
    listings: Object.fromEntries(
      names.map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    ),
    workers: { javascript: await worker("javascript"), python: await worker("python") },
    pyodide: { version, sizes: Object.fromEntries(sizes) },
  };
}

/**
 * `exercise:assets`, which www/elements/exercise/assets.d.ts describes.
 * @type {import("esbuild").Plugin}
 */
export const exerciseAssets = {
  name: "exercise-assets",
  setup(plugin) {
    plugin.onResolve({ filter: /^exercise:assets$/ }, ({ path }) => ({
      path,
      namespace: "exercise",
    }));
    plugin.onLoad({ filter: /./, namespace: "exercise" }, async () => ({
      contents: JSON.stringify(await gather()),
      loader: "json",
    }));
  },
};

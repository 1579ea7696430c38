// What each part of the site is made with. Sources are named from the project's root.

import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { root } from "../lib/shell.js";

/**
 * Writes NAME.js and NAME.css from www/NAME. The script is a classic one, since browsers refuse to
 * load a module from file://.
 * @param {string} site
 * @param {string} name
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundlePage(site, name, options) {
  const entryPoints = [`www/${name}/main.ts`, `www/${name}/${name}.css`].map((source) => ({
    in: source,
    out: name,
  }));
  await build({ ...shared, entryPoints, outdir: site, ...options });
}

/**
 * @param {string} site
 * @param {string[]} files
 */
export function copyInto(site, files) {
  for (const file of files) copyFileSync(join(root, file), join(site, basename(file)));
}

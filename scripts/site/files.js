// Helpers for building the site. Paths to sources start at the project's root.

import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { root } from "../lib/shell.js";

/**
 * Writes a page's script and stylesheet. The script is a classic one, since browsers refuse to load
 * a module from file://.
 * @param {string} site
 * @param {string} name a folder of www/pages
 * @param {string} out what the two files are called
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundlePage(site, name, out, options) {
  const entryPoints = [`www/pages/${name}/main.ts`, `www/pages/${name}/${name}.css`].map(
    (source) => ({
      in: source,
      out,
    }),
  );
  await build({ ...shared, entryPoints, outdir: site, ...options });
}

/**
 * @param {string} site
 * @param {string[]} files
 */
export function copyInto(site, files) {
  for (const file of files) copyFileSync(join(root, file), join(site, basename(file)));
}

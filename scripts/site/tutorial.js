// The tutorial: its scripts, a page for each language, the finished programs, and Python.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundleToText, shared } from "../lib/esbuild.js";
import { copyPython } from "../lib/exercise.js";
import { root } from "../lib/shell.js";
import { bundlePage } from "./files.js";

/** @param {string} site */
async function writePages(site) {
  const entryPoints = ["www/pages/tutorial/page/index.ts"];
  // This code runs here and does not ship. Without a metafile, it adds nothing to LICENSES.txt.
  const code = Buffer.from(await bundleToText({ entryPoints, format: "esm", metafile: false }));
  const { pages } = await import(`data:text/javascript;base64,${code.toString("base64")}`);
  const sources = ["www/pages/tutorial/listings", "lesson/programs"].flatMap((dir) =>
    readdirSync(join(root, dir)).map((name) => [name, readFileSync(join(root, dir, name), "utf8")]),
  );
  for (const [name, html] of pages(Object.fromEntries(sources))) {
    writeFileSync(join(site, name), html);
  }
}

/** @param {string} site */
export async function buildTutorial(site) {
  await bundlePage(site, "tutorial", "tutorial");
  const entryPoints = { "tutorial-checker": "www/pages/tutorial/checker/main.ts" };
  await build({ ...shared, entryPoints, outdir: site });
  copyPython(site);
  await writePages(site);
  cpSync(join(root, "lesson/programs"), join(site, "programs"), { recursive: true });
}

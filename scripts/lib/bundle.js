// www/ and target/web to dist/.

import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { runTool } from "./packages.js";
import { root, Stop, say } from "./shell.js";

const BUDGET = 60_000;
const dist = join(root, "dist");
const site = join(dist, "site");

/**
 * esbuild writes ASCII, which reads the same on a page in any encoding.
 * @type {import("esbuild").BuildOptions}
 */
const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  // Node prints the whole source line of an uncaught error.
  lineLimit: 2000,
  target: ["es2022", "chrome115", "firefox115", "safari16.4"],
  logLevel: "warning",
};

/**
 * A stylesheet imported by a script arrives as minified text, for a shadow root to adopt.
 * @type {import("esbuild").Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
};

async function bundlePackage() {
  await build({
    ...shared,
    plugins: [cssAsText],
    entryPoints: ["www/index.ts", "www/element.ts"],
    format: "esm",
    // One shared chunk, so that importing both entries loads one engine.
    splitting: true,
    chunkNames: "engine",
    outdir: dist,
  });
  await build({
    ...shared,
    plugins: [cssAsText],
    entryPoints: { "open-the-lock": "www/classic.ts" },
    banner: { js: "/*! Open the Lock | MIT licence */" },
    outdir: dist,
  });
  const types = join(root, "target", "types");
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  runTool("typescript", "tsc", ["--project", "www", ...emit, "--outDir", types]);
  for (const name of ["index.d.ts", "element.d.ts", "classic.d.ts", "types.d.ts"]) {
    copyFileSync(join(types, name), join(dist, name));
  }
  copyFileSync(join(root, "www", "custom-elements.json"), join(dist, "custom-elements.json"));
}

/** Classic scripts, not modules, which browsers refuse to load from file://. */
async function bundleSite() {
  const entryPoints = ["page", "tutorial"].flatMap((name) => [
    { in: `www/${name}/main.ts`, out: name },
    { in: `www/${name}/${name}.css`, out: name },
  ]);
  await build({ ...shared, entryPoints, outdir: site });
  const pages = ["index.html", "www/tutorial/tutorial.html", "www/tutorial/tutorial.zh.html"];
  for (const file of [...pages, "www/site/icon.svg", "dist/open-the-lock.js"]) {
    copyFileSync(join(root, file), join(site, basename(file)));
  }
}

/** @param {boolean} isStrict */
function checkBudget(isStrict) {
  const size = gzipSync(readFileSync(join(dist, "open-the-lock.js"))).length;
  const report = `dist/open-the-lock.js is ${size.toLocaleString("en")} bytes gzipped`;
  if (isStrict && size > BUDGET)
    throw new Stop(`${report}, over its budget of ${BUDGET.toLocaleString("en")}.`);
  say(`${report} (budget ${BUDGET.toLocaleString("en")})`);
}

/** @param {boolean} strictBudget */
export async function bundle(strictBudget) {
  say("Bundling the package and the site");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  await bundlePackage();
  await bundleSite();
  checkBudget(strictBudget);
}

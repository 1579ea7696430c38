// www/ and target/web to dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { buildSite } from "../site/index.js";
import { cssAsText, shared } from "./esbuild.js";
import { manifest } from "./manifest.js";
import { runTool } from "./packages.js";
import { root, Stop, say } from "./shell.js";
import { squeeze } from "./squeeze.js";

const BUDGET = 85_000;
const PUBLIC_TYPES = [
  "index",
  "element",
  "classic",
  "engine/functions",
  "engine/types",
  "elements/events",
  "elements/shared/types",
  "elements/lock/types",
  "elements/search/types",
];
const dist = join(root, "dist");
const site = join(dist, "site");

async function bundlePackage() {
  const plugins = [...(shared.plugins ?? []), cssAsText];
  await build({
    ...shared,
    plugins,
    entryPoints: ["www/index.ts", "www/element.ts"],
    format: "esm",
    // One shared chunk, so that importing both entries loads one engine.
    splitting: true,
    chunkNames: "engine",
    outdir: dist,
  });
  const classic = { entryPoints: ["www/classic.ts"], lineLimit: 0 };
  const { outputFiles } = await build({ ...shared, plugins, ...classic, write: false });
  writeFileSync(join(dist, "open-the-lock.js"), await squeeze(outputFiles[0]?.text ?? ""));
  const types = join(root, "target", "types");
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  runTool("typescript", "tsc", ["--project", ".", ...emit, "--outDir", types]);
  for (const name of PUBLIC_TYPES) cpSync(join(types, `${name}.d.ts`), join(dist, `${name}.d.ts`));
  cpSync(join(root, "www/elements/jsx.d.ts"), join(dist, "elements/jsx.d.ts"));
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(manifest(), null, 2));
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
  await buildSite(site);
  checkBudget(strictBudget);
}

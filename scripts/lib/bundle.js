// www/ and target/web to dist/.

import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildSite } from "../site/index.js";
import { checkStylesheets } from "./css-support.js";
import { cssAsText, shared } from "./esbuild.js";
import { copyPython, exerciseAssets } from "./exercise.js";
import { licences } from "./licences.js";
import { manifest } from "./manifest.js";
import { runTool } from "./packages.js";
import { root, say } from "./shell.js";

const PUBLIC_TYPES = [
  "index",
  "element",
  "classic",
  "play",
  "exercise",
  "engine/functions",
  "engine/types",
  "elements/events",
  "elements/shared/types",
  "elements/exercise/types",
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
  await build({
    ...shared,
    plugins,
    entryPoints: { "open-the-lock": "www/classic.ts" },
    outdir: dist,
  });
  await build({
    ...shared,
    plugins,
    entryPoints: { "open-the-lock-play": "www/play.ts" },
    alias: { "#wasm": "./target/web/lock" },
    outdir: dist,
  });
  await build({
    ...shared,
    plugins: [...plugins, exerciseAssets],
    entryPoints: { "open-the-lock-exercise": "www/exercise.ts" },
    alias: { "#wasm": "./target/web/lock" },
    outdir: dist,
  });
  copyPython(dist);
  const types = join(root, "target", "types");
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  runTool("typescript", "tsc", ["--project", ".", ...emit, "--outDir", types]);
  for (const name of PUBLIC_TYPES) cpSync(join(types, `${name}.d.ts`), join(dist, `${name}.d.ts`));
  cpSync(join(root, "www/elements/jsx.d.ts"), join(dist, "elements/jsx.d.ts"));
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(manifest(), null, 2));
}

export async function bundle() {
  say("Bundling the package and the site");
  await checkStylesheets();
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  await bundlePackage();
  await buildSite(site);
  // Last, when every bundled package is known. The offline copy does not need it.
  const text = licences();
  for (const dir of [dist, site]) writeFileSync(join(dir, "LICENSES.txt"), text);
}

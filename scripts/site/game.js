import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildGame(site) {
  await bundlePage(site, "page");
  await build({ ...shared, entryPoints: { theme: "www/site/first-paint.ts" }, outdir: site });
  copyInto(site, ["index.html", "www/site/icon.svg"]);
}

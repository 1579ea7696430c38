import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildGame(site) {
  await bundlePage(site, "page");
  const entryPoints = { theme: "www/site/first-paint.ts", loading: "www/page/loading.ts" };
  await build({ ...shared, entryPoints, outdir: site });
  copyInto(site, ["index.html", "www/site/icon.svg"]);
}

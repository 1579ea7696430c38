import { build } from "esbuild";
import { shared } from "../lib/esbuild.js";
import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildGame(site) {
  await bundlePage(site, "game", "page");
  const entryPoints = {
    theme: "www/pages/shared/first-paint.ts",
    loading: "www/pages/game/loading.ts",
  };
  await build({ ...shared, entryPoints, outdir: site });
  copyInto(site, ["index.html", "www/pages/shared/icon.svg"]);
}

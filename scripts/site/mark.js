import { shared } from "../lib/esbuild.js";
import { exerciseAssets } from "../lib/exercise.js";
import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildMark(site) {
  await bundlePage(site, "mark", "mark", { plugins: [...(shared.plugins ?? []), exerciseAssets] });
  copyInto(site, ["www/pages/mark/mark.html"]);
}

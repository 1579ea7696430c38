import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildGame(site) {
  await bundlePage(site, "page");
  copyInto(site, ["index.html", "www/site/icon.svg"]);
}

import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildTutorial(site) {
  await bundlePage(site, "tutorial");
  copyInto(site, ["www/tutorial/tutorial.html", "www/tutorial/tutorial.zh.html"]);
}

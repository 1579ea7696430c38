import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildWorkbench(site) {
  await bundlePage(site, "workbench");
  copyInto(site, ["www/workbench/embed.html"]);
}

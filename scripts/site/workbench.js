import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildWorkbench(site) {
  await bundlePage(site, "workbench", "workbench");
  copyInto(site, ["www/pages/workbench/embed.html"]);
}

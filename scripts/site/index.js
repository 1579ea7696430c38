import { copyInto } from "./files.js";
import { buildGame } from "./game.js";
import { buildOffline } from "./offline.js";
import { buildTutorial } from "./tutorial.js";
import { buildWorkbench } from "./workbench.js";

/** @param {string} site the folder to fill, once the package is built */
export async function buildSite(site) {
  copyInto(site, ["dist/open-the-lock.js"]);
  await buildGame(site);
  await buildTutorial(site);
  await buildWorkbench(site);
  // Last, since it lists every file.
  await buildOffline(site);
}

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.js";
import { copyInto } from "./files.js";
import { buildGame } from "./game.js";
import { buildMark } from "./mark.js";
import { buildOffline } from "./offline.js";
import { buildTutorial } from "./tutorial.js";
import { buildWorkbench } from "./workbench.js";

/** @param {string} site the folder to fill, once the package is built */
export async function buildSite(site) {
  const scripts = readdirSync(join(root, "dist")).filter((name) =>
    name.startsWith("open-the-lock"),
  );
  copyInto(
    site,
    scripts.map((name) => `dist/${name}`),
  );
  await buildGame(site);
  await buildTutorial(site);
  await buildWorkbench(site);
  await buildMark(site);
  // Last, since it lists every file.
  await buildOffline(site);
}

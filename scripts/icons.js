// Draws the home-screen icons from www/pages/offline/icons/art.svg. Run it after changing that file.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "./lib/browser.js";
import { main, root } from "./lib/shell.js";

const folder = join(root, "www/pages/offline/icons");

/** Android and iOS cut their own shape. Android may keep only a circle of 80% of the width. */
const ICONS = [
  { name: "icon-192", size: 192, art: "86%", corner: "22%" },
  { name: "icon-512", size: 512, art: "86%", corner: "22%" },
  { name: "icon-maskable", size: 512, art: "70%", corner: "0" },
  { name: "apple-touch-icon", size: 180, art: "84%", corner: "0" },
];

await main(async () => {
  const browser = await chromium.launch({
    executablePath: await ensureChromium(),
    args: QUIET_FLAGS,
  });
  const page = await browser.newPage();
  for (const { name, size, art, corner } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`
      <style>
        div { position: fixed; inset: 0; display: grid; place-items: center; }
        div { background: #f3efe6; border-radius: ${corner}; }
        svg { width: ${art}; }
      </style>
      <div>${readFileSync(join(folder, "art.svg"), "utf8")}</div>`);
    await page.screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
  }
  await browser.close();
});

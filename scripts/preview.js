// Draws the picture that a chat shows for a link to the site. It photographs the built lock, so run
// it after a build, when the lock's look has changed.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "./lib/browser.js";
import { main, root } from "./lib/shell.js";
import { PREVIEW } from "./site/open-graph.js";

const PAGE = `
  <style>
    body {
      display: grid;
      grid-template-columns: 1fr 560px;
      align-items: center;
      height: 100vh;
      margin: 0;
      padding-left: 80px;
      overflow: hidden;
      background:
        repeating-radial-gradient(circle at 900px 370px, #0000 0 44px, #ffffff14 45px 47px, #0000 48px),
        #27508a;
      color: #fff;
      font-family: ui-rounded, system-ui, sans-serif;
    }
    h1 { margin: 0; font-size: 110px; line-height: 0.98; letter-spacing: -3px; }
    p { margin: 30px 0 0; color: #ffcd38; font-size: 38px; font-weight: 700; line-height: 1.25; }
    open-the-lock {
      --lock-background: #0000;
      --lock-body: #142a4d;
      position: absolute;
      inset: 44px auto auto 720px;
      width: 360px;
      scale: 1.6;
      transform-origin: top;
      filter: drop-shadow(0 10px 14px #0007);
      visibility: hidden;
    }
    ::part(body), ::part(shackle) { visibility: visible; }
  </style>
  <div><h1>Open<br>the Lock</h1><p>Turn. Swap.<br>Find the fewest moves.</p></div>
  <open-the-lock start="5289" target="2581" theme="dark"></open-the-lock>`;

await main(async () => {
  const browser = await chromium.launch({
    executablePath: await ensureChromium(),
    args: QUIET_FLAGS,
  });
  const page = await browser.newPage({
    viewport: { width: PREVIEW.width, height: PREVIEW.height },
  });
  await page.setContent(PAGE);
  await page.addScriptTag({ path: join(root, "dist/open-the-lock-play.js") });
  await page.getByRole("spinbutton").first().waitFor();
  await page.screenshot({ path: join(root, "www/pages/shared", PREVIEW.file) });
  await browser.close();
});

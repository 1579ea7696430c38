import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { textFaults } from "../browser/text-faults.js";
import { launchFirefox } from "./support/browsers.js";
import { describeEngine } from "./support/engine-suite.js";
import { clickControl, clickMoves } from "./support/play.js";
import { eventually } from "./support/project.js";

describeEngine("Firefox", launchFirefox);

test("Firefox's minimum font size leaves every word of the lock and the search whole", async (t) => {
  const site = await serve(join(root, "dist", "site"), 0);
  t.after(site.close);
  const browser = await launchFirefox({ "font.minimum-size.x-western": 20 });
  t.after(browser.close);
  await browser.open(`${site.url}?start=5289&target=2571`);
  await clickControl(browser, "Hint");
  const expectWhole = () =>
    eventually(async () => assert.deepEqual(await browser.evaluate(textFaults, 0), []));
  await expectWhole();
  await clickMoves(browser, ["S1", "D3", "U4"]);
  await eventually(async () => {
    await browser.page.click("#watch");
    await browser.page.waitForSelector("open-the-lock-search", { timeout: 1000 });
  });
  await clickControl(browser, "Next layer");
  await expectWhole();
});

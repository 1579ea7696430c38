import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { textFaults } from "../browser/text-faults.js";
import { launchFirefox } from "./support/browsers.js";
import { describeEngine } from "./support/engine-suite.js";
import { clickControl } from "./support/play.js";
import { eventually } from "./support/project.js";

describeEngine("Firefox", launchFirefox);

test("Firefox's minimum font size leaves every word of the lock and the search whole", async (t) => {
  const site = await serve(join(root, "dist", "site"), 0);
  t.after(site.close);
  const browser = await launchFirefox({ "font.minimum-size.x-western": 20 });
  t.after(browser.close);
  await browser.open(`${site.url}?start=1234&target=4817`);
  await clickControl(browser, "Hint");
  await browser.page.click("::-p-text(Watch the search)");
  await clickControl(browser, "Next layer");
  await eventually(async () => assert.deepEqual(await browser.evaluate(textFaults, 0), []));
});

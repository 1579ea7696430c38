import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { launchChromium } from "./support/browsers.js";
import { clickControl, expectCode, expectPage, playGame, saveScreenshot } from "./support/play.js";
import { copySite, execute } from "./support/project.js";

describe("mdBook", () => {
  let server;
  let browser;

  before(async () => {
    const site = copySite("mdbook", ".");
    execute(process.env.MDBOOK_PATH, ["build"], { cwd: site });
    server = await serve(join(site, "book"), 0);
    browser = await launchChromium();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  async function openLock() {
    await browser.open(`${server.url}lock.html`);
    await expectCode(browser, "5289");
  }

  test("a game plays to the end", async () => {
    await openLock();
    await playGame(browser);
    await saveScreenshot(browser, "mdbook");
    assert.deepEqual(browser.faults, []);
  });

  for (const [key, neighbour] of [
    ["ArrowLeft", "/before.html"],
    ["ArrowRight", "/after.html"],
  ]) {
    test(`${key} turns the page outside the lock, and not inside it`, async () => {
      await openLock();
      // `navigate` fires as a turn begins, so there is no need to wait and see whether one comes.
      await browser.evaluate(() => {
        window.turns = 0;
        navigation.addEventListener("navigate", () => window.turns++);
      });
      for (const control of ["Dial 1", "Dial 2", "Dial 4", "Hint"]) {
        await clickControl(browser, control);
        await browser.press(key);
        assert.equal(await browser.evaluate(() => window.turns), 0, `from ${control}`);
      }

      await browser.page.click("h1.menu-title");
      await browser.press(key);
      await expectPage(browser, () => location.pathname, neighbour);
    });
  }
});

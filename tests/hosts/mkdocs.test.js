import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { launchChromium } from "./support/browsers.js";
import { clickControl, expectCode, expectPage, playGame, saveScreenshot } from "./support/play.js";
import { copySite, execute } from "./support/project.js";

describe("MkDocs Material", () => {
  let server;
  let browser;

  before(async () => {
    const site = copySite("mkdocs", "docs");
    // Instant navigation needs the site's address at build time.
    server = await serve(join(site, "site"), 0);
    const env = { ...process.env, SITE_URL: server.url };
    execute(process.env.MKDOCS_PATH, ["build", "--strict"], { cwd: site, env });
    browser = await launchChromium();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  /** Links are ordinary ones until the theme has fetched the sitemap. */
  async function open(path) {
    await browser.open(server.url + path);
    await browser.page.waitForNetworkIdle();
  }

  test("a game plays to the end", async () => {
    await open("lock/");
    await playGame(browser);
    await saveScreenshot(browser, "mkdocs");
    assert.deepEqual(browser.faults, []);
  });

  test("a game plays after instant navigation, and again after going back and forward", async () => {
    await open("");
    await browser.evaluate(() => {
      window.isFirstLoad = true;
    });
    await browser.page.click("article p a");
    await playGame(browser);

    await browser.evaluate(() => history.back());
    await expectPage(browser, () => document.querySelectorAll("open-the-lock").length, 0);
    await browser.evaluate(() => history.forward());
    await playGame(browser);
    assert.ok(await browser.evaluate(() => window.isFirstLoad), "the page was loaded afresh");
    assert.deepEqual(browser.faults, []);
  });

  for (const key of ["s", "f"]) {
    test(`${key} opens the search once focus has left the lock`, async () => {
      await open("lock/");
      await expectCode(browser, "5289");
      await clickControl(browser, "Dial 1 up");
      await expectCode(browser, "6289");
      await browser.page.click("article h1");
      await browser.press(key);
      await expectPage(browser, () => document.activeElement.name, "query");

      // Each of these letters is also one of the lock's keys.
      await browser.page.keyboard.type("hurry");
      await expectPage(browser, () => document.activeElement.value, "hurry");
      await expectCode(browser, "6289");
    });
  }
});

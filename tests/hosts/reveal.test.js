import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { expectAtHome, expectSearch } from "./support/looks.js";
import { clickControl, expectCode, expectPage, playGame, saveScreenshot } from "./support/play.js";
import { copySite, eventually, project } from "./support/project.js";
import { describeSite } from "./support/site-suite.js";

function start() {
  const deck = copySite("reveal");
  symlinkSync(join(project, "node_modules"), join(deck, "node_modules"), "junction");
  return serve(deck, 0);
}

describeSite("reveal.js", start, (site) => {
  async function openDeck() {
    await site.browser.open(site.url);
    await site.browser.page.waitForSelector(".reveal.ready");
    await expectCode(site.browser, "5289");
    return site.browser;
  }
  const slide = () => Reveal.getIndices().h;

  test("a game plays, and each widget fits its slide and takes that slide's theme", async () => {
    const browser = await openDeck();
    await playGame(browser);
    assert.equal(await browser.evaluate(slide), 0, "the lock's arrows turned the slide");
    await expectAtHome(browser, "open-the-lock", { theme: "dark", container: ".slides" });
    await saveScreenshot(browser, "reveal-dark");

    await browser.press("PageDown");
    await expectPage(browser, slide, 1);
    await expectSearch(browser);
    await expectAtHome(browser, "open-the-lock-search", { theme: "light", container: ".slides" });
    await eventually(async () =>
      assert.equal(await browser.evaluate(() => document.getAnimations().length), 0),
    );
    await saveScreenshot(browser, "reveal-light-search");

    await clickControl(browser, "Next code");
    await expectPage(browser, () => document.querySelector("open-the-lock-search").state.step, 8);
    await browser.press("PageUp");
    await expectPage(browser, slide, 0);
  });

  test("Escape gives the arrows back to the deck, and opens no overview", async () => {
    const browser = await openDeck();
    await clickControl(browser, "Dial 2");
    await browser.press("Escape");
    await expectPage(browser, () => Reveal.isOverview(), false);
    await browser.press("ArrowRight");
    await expectPage(browser, slide, 1);
  });
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { expectBothThemes, expectRoomReserved } from "./support/looks.js";
import { clickControl, expectCode, expectPage, playGame } from "./support/play.js";
import { copySite, copyStylesheet, execute } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite } from "./support/site-suite.js";

function start() {
  const cwd = copySite("mdbook", ".");
  copyStylesheet(cwd);
  copyPython(join(cwd, "src"));
  execute(process.env.MDBOOK_PATH, ["build"], { cwd });
  return serve(join(cwd, "book"), 0);
}

describeSite("mdBook", start, (site) => {
  async function openLock() {
    await site.browser.open(`${site.url}lock.html`);
    await expectCode(site.browser, "5289");
    return site.browser;
  }

  test("a game plays to the end, and the widgets fit and follow the book's theme", async () => {
    const browser = await openLock();
    await playGame(browser);
    async function darken() {
      await browser.evaluate(() => scrollTo(0, 0));
      await browser.page.locator("#mdbook-theme-toggle").click();
      await browser.page.locator("#mdbook-theme-navy").click();
      // On a phone an open sidebar would push the chapter off the screen.
      await browser.page.locator("#mdbook-sidebar-toggle").click();
    }
    await expectBothThemes(browser, "mdbook", { container: "main", darken });
  });

  test("the stylesheet reserves the widgets' room", () =>
    expectRoomReserved(site.browser, `${site.url}lock.html`));

  for (const [key, neighbour] of [
    ["ArrowLeft", "/before.html"],
    ["ArrowRight", "/after.html"],
  ]) {
    test(`${key} turns the page outside the lock, and not inside it`, async () => {
      const browser = await openLock();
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

  testPythonFolder(site, "python/");
});

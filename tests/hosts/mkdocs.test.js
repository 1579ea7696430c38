import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { clickControl, expectCode, expectPage } from "./support/play.js";
import { copySite, copyStylesheet, execute } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite, testDocsSite } from "./support/site-suite.js";

async function start() {
  const cwd = copySite("mkdocs", "docs");
  copyStylesheet(join(cwd, "docs"));
  copyPython(join(cwd, "docs"));
  // Instant navigation needs the site's address at build time.
  const server = await serve(join(cwd, "site"), 0);
  try {
    const env = { ...process.env, SITE_URL: server.url };
    execute(process.env.MKDOCS_PATH, ["build", "--strict"], { cwd, env });
  } catch (error) {
    server.close();
    throw error;
  }
  return server;
}

describeSite("MkDocs Material", start, (site) => {
  const open = testDocsSite(site, "mkdocs", {
    path: "lock/",
    container: "article",
    darkSwitch: "label[title=Dark]",
  });

  for (const key of ["s", "f"]) {
    test(`${key} opens the search once focus has left the lock`, async () => {
      const { browser } = site;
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

  testPythonFolder(site, "python/");
});

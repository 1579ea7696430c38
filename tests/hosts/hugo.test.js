import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { expectBothThemes, expectRoomReserved } from "./support/looks.js";
import { expectPage, playGame } from "./support/play.js";
import { copySite, copyStylesheet, execute } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite } from "./support/site-suite.js";

function start() {
  const cwd = copySite("hugo", "static");
  copyStylesheet(join(cwd, "static"));
  copyPython(join(cwd, "static"));
  execute(process.env.HUGO_PATH, [], { cwd });
  return serve(join(cwd, "public"), 0);
}

describeSite("Hugo", start, (site) => {
  test("a game plays to the end, and the widgets fit and follow the reader's theme", async () => {
    const { browser, url } = site;
    const prefer = (value) =>
      browser.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await prefer("light");
    await browser.open(`${url}lock/`);
    await playGame(browser);
    await expectPage(browser, () => document.querySelector("open-the-lock-search").deadEnds, [
      "99",
    ]);
    await expectBothThemes(browser, "hugo", { container: "main", darken: () => prefer("dark") });
  });

  test("the stylesheet reserves the widgets' room", () =>
    expectRoomReserved(site.browser, `${site.url}lock/`));

  testPythonFolder(site, "python/");
});

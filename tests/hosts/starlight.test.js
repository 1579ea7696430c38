import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { expectBothThemes, expectRoomReserved } from "./support/looks.js";
import { playGame } from "./support/play.js";
import { copySite, copyStylesheet, runPackage } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite } from "./support/site-suite.js";

function start() {
  const cwd = copySite("starlight");
  copyStylesheet(join(cwd, "src", "components"));
  copyPython(join(cwd, "public"));
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  runPackage(cwd, "astro", "build");
  return serve(join(cwd, "dist"), 0);
}

describeSite("Astro Starlight", start, (site) => {
  test("a game plays to the end, and the widgets fit and follow the theme", async () => {
    const { browser, url } = site;
    await browser.open(`${url}lock/`);
    await playGame(browser);
    const darken = () => browser.page.select("starlight-theme-select select", "dark");
    await expectBothThemes(browser, "starlight", { container: ".sl-markdown-content", darken });
  });

  test("the stylesheet reserves the widgets' room", () =>
    expectRoomReserved(site.browser, `${site.url}lock/`));

  testPythonFolder(site, "python/");
});

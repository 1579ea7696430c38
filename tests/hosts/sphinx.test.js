import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { expectBothThemes, expectRoomReserved } from "./support/looks.js";
import { convertPicture, downloadPicture, serveWorkbench } from "./support/pictures.js";
import { playGame } from "./support/play.js";
import { copySite, copyStylesheet, execute, project } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite } from "./support/site-suite.js";

const cwd = join(project, "sphinx");
const build = (builder) =>
  execute(process.env.SPHINX_PATH, ["-M", builder, ".", "_build", "--fail-on-warning"], { cwd });

describeSite("Sphinx, as a PDF", serveWorkbench, (site) => {
  test("the workbench's tree is the PDF's figure", async () => {
    copySite("sphinx", "_static");
    copyStylesheet(join(cwd, "_static"));
    const query = "embed=search&start=27&target=65&swaps=off&algorithm=bfs&step=7";
    convertPicture(await downloadPicture(site.browser, site.url, query), join(cwd, "tree.pdf"));
    build("latexpdf");
    const read = (file) => readFileSync(join(cwd, "_build", "latex", file), "latin1");
    assert.match(read("locks.pdf"), /^%PDF/);
    assert.match(read("locks.log"), /<use tree\.pdf>/);
    assert.doesNotMatch(read("locks.tex"), /open-the-lock/);
  });
});

function start() {
  copyPython(join(cwd, "_static"));
  build("html");
  return serve(join(cwd, "_build", "html"), 0);
}

describeSite("Sphinx, as a site", start, (site) => {
  test("a game plays to the end, and the widgets fit and follow the dark switch", async () => {
    const { browser, url } = site;
    await browser.open(url);
    await playGame(browser);
    const darken = () => browser.page.locator(".content-icon-container .theme-toggle").click();
    await expectBothThemes(browser, "sphinx", { container: "article", darken });
  });

  test("the stylesheet reserves the widgets' room", () =>
    expectRoomReserved(site.browser, site.url));

  testPythonFolder(site, "_static/python/");
});

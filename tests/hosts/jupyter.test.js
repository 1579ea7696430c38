import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expectBothThemes } from "./support/looks.js";
import { clickControl, expectCode, playGame } from "./support/play.js";
import { copySite, project, require, startServer } from "./support/project.js";
import { copyPython } from "./support/python.js";
import { describeSite } from "./support/site-suite.js";

const token = randomUUID();

function writeNotebook(dir) {
  const cells = ["first-cell", "second-cell"].map((id) => {
    const source = readFileSync(join(dir, `${id}.py`), "utf8").trim();
    return { id, cell_type: "code", source, metadata: {}, execution_count: null, outputs: [] };
  });
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  const notebook = { nbformat: 4, nbformat_minor: 5, metadata, cells };
  writeFileSync(join(dir, "locks.ipynb"), JSON.stringify(notebook));
}

function start() {
  const cwd = copySite("jupyter", ".");
  writeNotebook(cwd);
  copyPython(cwd);
  // Its settings, workspaces and keys go here, not among the user's own.
  const home = mkdtempSync(join(project, "jupyter-home-"));
  const folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
  const env = { ...process.env, ...Object.fromEntries(folders.map((name) => [name, home])) };
  const args = (port) => [
    ...["lab", "--no-browser", "--allow-root", "--ip=127.0.0.1", `--port=${port}`],
    ...["--log-level=ERROR", `--IdentityProvider.token=${token}`],
    // These three would call other hosts.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  return startServer(process.env.JUPYTER_PROGRAM, args, { cwd, env });
}

describeSite("JupyterLab", start, (site) => {
  async function chooseFromMenu(menu, ...items) {
    const { page } = site.browser;
    await page.locator(`.lm-MenuBar-itemLabel::-p-text(${menu})`).click();
    for (const item of items) {
      await page.locator(`::-p-xpath(//*[@class="lm-Menu-itemLabel"][.="${item}"])`).click();
    }
  }

  test("a game plays in a cell's output, and the widgets fit and follow the theme", async () => {
    const { browser, url } = site;
    await browser.open(`${url}lab/tree/locks.ipynb?token=${token}`);
    // The toolbar's indicator will not do: it says "idle" before there is a kernel.
    await browser.page.waitForSelector('::-p-text("(ipykernel) | Idle")', { timeout: 120_000 });
    await browser.page.waitForSelector("#jupyterlab-splash", { hidden: true });
    await chooseFromMenu("Run", "Run All Cells");
    await browser.page.waitForSelector("open-the-lock-search");

    await playGame(browser);
    async function darken() {
      await chooseFromMenu("Settings", "Theme", "JupyterLab Dark");
      await browser.page.waitForSelector("body[data-jp-theme-light=false]");
      await browser.page.waitForSelector("#jupyterlab-splash", { hidden: true });
    }
    const container = ".jp-OutputArea-output";
    await expectBothThemes(browser, "jupyter", { container, darken, hasPhone: false });
  });

  test("the lock's keys are not taken for the notebook's shortcuts", async () => {
    const { browser } = site;
    const cells = () => [...document.querySelectorAll(".jp-Cell")].map((cell) => cell.className);
    await clickControl(browser, "Dial 1");
    const before = await browser.evaluate(cells);
    // To the notebook, R makes a cell raw and Y makes it code.
    for (const [key, code] of [
      ["r", "5289"],
      ["ArrowDown", "4289"],
      ["z", "5289"],
      ["y", "4289"],
    ]) {
      await browser.press(key);
      await expectCode(browser, code);
    }
    assert.deepEqual(await browser.evaluate(cells), before);
  });

  test("an exercise finds Python beside the notebook, at /files/python/", async () => {
    const { page } = site.browser;
    const script = require.resolve("open-the-lock/open-the-lock-exercise.js");
    await page.addScriptTag({ content: readFileSync(script, "utf8") });
    const answer = readFileSync("www/elements/exercise/listings/search.py", "utf8");
    const passed = await page.evaluate(async (code) => {
      const exercise = document.createElement("open-the-lock-exercise");
      document.querySelector(".jp-OutputArea-output").append(exercise);
      Object.assign(exercise, { language: "python", pythonUrl: "/files/python/", code });
      return (await exercise.check()).passed;
    }, answer);
    assert.equal(passed, true);
  });
});

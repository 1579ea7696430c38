import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { launchChromium } from "./support/browsers.js";
import { expectPage, playGame, saveScreenshot } from "./support/play.js";
import { copySite, execute, project, startServer } from "./support/project.js";

const vite = join(project, "node_modules", "vite", "bin", "vite.js");

const MODES = {
  development(cwd) {
    const args = (port) => [vite, "--host", "127.0.0.1", "--port", `${port}`, "--strictPort"];
    return startServer(process.execPath, args, { cwd });
  },
  production(cwd) {
    execute(process.execPath, [vite, "build"], { cwd });
    return serve(join(cwd, "dist"), 0);
  },
};

for (const [mode, start] of Object.entries(MODES)) {
  describe(`Vite with React, in ${mode}`, () => {
    let server;
    let browser;

    before(async () => {
      server = await start(copySite("vite"));
      browser = await launchChromium();
    });
    after(async () => {
      server?.close();
      await browser?.close();
    });

    test("a game plays to the end, React hears of it, and new props make a new puzzle", async () => {
      await browser.open(server.url);
      await playGame(browser);
      await expectPage(browser, () => document.querySelector("output").textContent, "Opened in 3");
      await saveScreenshot(browser, `vite-${mode}`);

      await browser.page.click("#root > button");
      const shown = () => {
        const { state, shadowRoot } = document.querySelector("open-the-lock");
        return { dials: shadowRoot.querySelectorAll("[part=dial]").length, moves: state.moves };
      };
      await expectPage(browser, shown, { dials: 5, moves: [] });
      assert.deepEqual(browser.faults, []);
    });
  });
}

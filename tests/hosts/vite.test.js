import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { expectAtHome } from "./support/looks.js";
import { expectPage, playGame, saveScreenshot } from "./support/play.js";
import { copySite, execute, project, startServer, typeCheck } from "./support/project.js";
import { describeSite } from "./support/site-suite.js";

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
  describeSite(
    `Vite with React, in ${mode}`,
    () => start(copySite("vite")),
    (site) => {
      test("a game plays to the end, React hears of it, and new props make a new puzzle", async () => {
        const { browser, url } = site;
        await browser.open(url);
        await playGame(browser);
        await expectPage(
          browser,
          () => document.querySelector("output").textContent,
          "Opened in 3",
        );
        await expectAtHome(browser, "open-the-lock", { theme: "light", container: "#root" });
        await saveScreenshot(browser, `vite-${mode}`);

        await browser.page.click("#root > button");
        const shown = () => {
          const { state, shadowRoot } = document.querySelector("open-the-lock");
          return { dials: shadowRoot.querySelectorAll("[part=dial]").length, moves: state.moves };
        };
        await expectPage(browser, shown, { dials: 5, moves: [] });
      });
    },
  );
}

test("the React recipe compiles as strict TypeScript", () => {
  typeCheck(copySite("vite"), "src/App.tsx");
});

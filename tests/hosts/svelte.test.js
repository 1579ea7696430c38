import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { clickMoves, expectPage } from "./support/play.js";
import { copySite, runPackage } from "./support/project.js";
import { describeSite } from "./support/site-suite.js";

function start() {
  const cwd = copySite("svelte");
  runPackage(cwd, "vite", "build");
  return serve(join(cwd, "dist"), 0);
}

describeSite("Svelte", start, (site) => {
  test("the recipe follows its props, and gives its event", async () => {
    const { browser, url } = site;
    await browser.open(url);
    const shown = () => {
      const { code, target, optimal } = document.querySelector("open-the-lock").state;
      return `${code} to ${target} in ${optimal}`;
    };
    const render = async (props, expected) => {
      await browser.evaluate((given) => void window.render(given), props);
      await expectPage(browser, shown, expected);
    };
    const walled = { start: "11", target: "13", deadEnds: ["12", "19"] };
    await render({ ...walled, swaps: false }, "11 to 13 in 4");
    await clickMoves(browser, ["U1", "U2", "U2", "D1"]);
    await expectPage(browser, () => document.querySelector("output").value, "U1 U2 U2 D1");
    await render(walled, "11 to 13 in 3");
    await render({}, "1234 to 2144 in 2");
  });
});

test("svelte-check passes the recipe, and refuses a mistake in it", () => {
  const cwd = copySite("svelte");
  const check = () => runPackage(cwd, "svelte-check", "--fail-on-warnings");
  check();
  const recipe = join(cwd, "Lock.svelte");
  writeFileSync(recipe, readFileSync(recipe, "utf8").replace("detail.moves", "detail.movez"));
  assert.throws(check, /movez/);
});

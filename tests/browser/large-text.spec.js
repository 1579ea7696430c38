// The browser's own font settings, on a phone and on a laptop.

import { SCENES, showFigures, wakeAll } from "./scenes.js";
import { test as base, expect, frames, stateOf } from "./support.js";
import { textFaults } from "./text-faults.js";

/** A setting, and the smallest text that it may leave: the smallest of all is 9 px at the usual size. */
const SETTINGS = {
  "a font size of 200%": ["defaultFontSize=32,defaultFixedFontSize=26", 18],
  "a minimum of 20 px": ["minimumFontSize=20", 20],
};

async function expectReadable(page, least) {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await frames(page, 5);
    expect.soft(await page.evaluate(textFaults, least), `${width} px wide`).toEqual([]);
  }
}

for (const [name, [setting, least]] of Object.entries(SETTINGS)) {
  const test = base.extend({
    launchOptions: [
      ({ launchOptions }, use) =>
        use({ ...launchOptions, args: [...launchOptions.args, `--blink-settings=${setting}`] }),
      { scope: "worker" },
    ],
    contextOptions: { reducedMotion: "reduce" },
  });

  for (const [scene, [address, prepare]] of Object.entries(SCENES)) {
    test(`${name} leaves every word whole in ${scene}`, async ({ page }) => {
      await page.goto(address);
      await stateOf(page);
      await prepare(page);
      await wakeAll(page);
      await expectReadable(page, least);
    });
  }

  test(`${name} leaves every word whole in the workbench`, async ({ page }) => {
    await page.goto("embed.html");
    await expect(page.locator("textarea[readonly]").first()).toHaveValue(/480px/);
    await expectReadable(page, least);
  });

  test(`${name} leaves every word whole in the elements, whatever the host's rem`, async ({
    page,
    host,
  }) => {
    await showFigures({ page, host }, "html { font-size: 10px }");
    await expectReadable(page, least);
    const [line, number] = [".cm-line", ".cm-gutterElement"].map((name) =>
      page.locator(name).last(),
    );
    await line.scrollIntoViewIfNeeded();
    const top = async (part) => (await part.boundingBox()).y;
    await expect.poll(async () => (await top(line)) - (await top(number))).toBeCloseTo(0, 0);
  });
}

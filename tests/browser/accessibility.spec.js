// Every page, and the lock in each of its forms, at 320 px: light, dark and in forced colours.

import axe from "axe-core";
import { GEARED, MAZE, PINNED } from "./lock-support.js";
import { SCENES } from "./scenes.js";
import { expect, frames, html, PHONE, stateOf, test } from "./support.js";

test.use(PHONE);

async function expectAccessible(page) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.evaluate(axe.source);
  // A change of colours can only change the contrast, so the other rules run once.
  const contrast = { runOnly: ["color-contrast"] };
  for (const [media, options] of [
    [{ colorScheme: "light" }, {}],
    [{ colorScheme: "dark" }, contrast],
    [{ colorScheme: "light", forcedColors: "active" }, contrast],
  ]) {
    await page.emulateMedia(media);
    await frames(page);
    const look = JSON.stringify(media);
    const faults = await page.evaluate(async (options) => {
      const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, options);
    expect(faults, look).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), look).toBe(320);

    const targets = page.locator(
      "button, select, summary, input:not([type=checkbox]), header a, nav a, li a, [role=spinbutton]",
    );
    const small = await targets.evaluateAll((all) =>
      all
        .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.outerHTML),
    );
    expect(small, look).toEqual([]);
  }
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

for (const [scene, [address, prepare]] of Object.entries(SCENES)) {
  test(`${scene}: axe finds nothing, it fits, and targets are 44 px`, async ({ page }) => {
    await page.goto(address);
    await stateOf(page);
    await prepare(page);
    await expectAccessible(page);
  });
}

test("pins, gears, a maze and the figures: axe finds nothing, and they fit", async ({
  page,
  host,
}) => {
  const locks = [PINNED, GEARED, MAZE, 'route="best"', 'compact route="U1"', "compact"];
  const tags = locks.map((attributes) => `<open-the-lock ${attributes}></open-the-lock>`);
  const style = "<style>:root { color-scheme: light dark }</style>";
  await host(html(`${style}<main><h1>Locks</h1>${tags.join("")}</main>`));
  await page.locator("open-the-lock").evaluateAll((all) => all.map((lock) => lock.hint()));
  await expectAccessible(page);
});

// Every page, and the lock in each of its forms, at 320 px: light, dark and in forced colours.

import axe from "axe-core";
import { GEARED, MAZE, PINNED } from "./lock-support.js";
import {
  button,
  expect,
  frames,
  html,
  PHONE,
  play,
  showSolution,
  stateOf,
  test,
  win,
} from "./support.js";

test.use(PHONE);

const openDrawers = (page) =>
  page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));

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

const SCENES = {
  "the first level": ["?level", () => {}],
  "a hint, the solution, dead ends and every drawer": [
    "?start=155326&target=812673&dead-ends=255326",
    async (page) => {
      await showSolution(page);
      await button(page, "Step").click();
      await button(page, "Hint").click();
      await openDrawers(page);
    },
  ],
  "a won daily and its review": [
    "?daily",
    async (page) => {
      await play(page, "U1 U1");
      await win(page);
      await button(page, "Show me").click();
      await page.getByText(/^Your \d+ moves$/).click();
    },
  ],
  "the vault": ["?vault", () => {}],
  "free play": ["?new", () => {}],
  "a broken address": ["?start=12a4&target=2144", () => {}],
  "the search, in Chinese": [
    "?start=1234&target=4817&lang=zh",
    async (page) => {
      await button(page, "观看搜索").click();
      await button(page, "下一层").click();
    },
  ],
  "the tutorial": ["tutorial.html", () => {}],
};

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

import axe from "axe-core";
import { button, expect, frames, PHONE, play, stateOf, test, win } from "./support.js";

const openDrawers = (page) =>
  page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));

const SCENES = {
  "the first level": ["?level", () => {}],
  "a hint, the solution, dead ends and every drawer": [
    "?start=155326&target=812673&dead-ends=255326",
    async (page) => {
      await button(page, "Show solution").click();
      await button(page, "Step").click();
      await button(page, "Hint").click();
      await openDrawers(page);
    },
  ],
  "a won daily and its review": ["?daily", (page) => play(page, "U1 U1").then(() => win(page))],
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

for (const [look, media] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "forced colours": { forcedColors: "active" },
})) {
  test.describe(look, () => {
    test.use(PHONE);

    for (const [scene, [address, prepare]] of Object.entries(SCENES)) {
      test(`${scene}: axe finds nothing, it fits 320 px, and targets are 44 px`, async ({
        page,
      }) => {
        await page.emulateMedia({ ...media, reducedMotion: "reduce" });
        await page.goto(address);
        await stateOf(page);
        await prepare(page);
        await page.evaluate(() => scrollTo(0, 0));
        await frames(page);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => axe.run());
        expect(
          violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
          ),
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

        const targets = page.locator(
          "button, select, summary, input:not([type=checkbox]), header a, nav a, li a, [role=spinbutton]",
        );
        const small = await targets.evaluateAll((all) =>
          all
            .filter(
              (one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44,
            )
            .map((one) => one.outerHTML),
        );
        expect(small).toEqual([]);
      });
    }
  });
}

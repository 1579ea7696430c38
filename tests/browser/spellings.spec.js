// Every part of the product reads a puzzle's attributes in the same way.

import { naiveLock } from "../fixtures/naive.js";
import { expect, html, stateOf, test } from "./support.js";

const WRITTEN = { start: "19", target: "91", digits: " 0-9 ", swaps: "False", deadends: "09, 10" };
const RULES = { digits: "0-9", swaps: false, deadEnds: ["09", "10"] };
const fewest = (rules) => naiveLock(rules).distancesFrom("19", "91").get("91");

test("a tag, an address, a tutorial figure and the workbench agree", async ({ page, host }) => {
  const optimal = fewest(RULES);
  // So a reader that missed any one rule would give another count.
  for (const missed of [{ digits: "1-9" }, { swaps: true }, { deadEnds: [] }]) {
    expect(fewest({ ...RULES, ...missed })).not.toBe(optimal);
  }
  const query = new URLSearchParams(WRITTEN);
  const markup = Object.entries(WRITTEN)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");

  await host(html(`<open-the-lock ${markup}></open-the-lock>`));
  expect(await stateOf(page)).toMatchObject({ optimal });

  await page.goto(`index.html?embed&${query}`);
  expect(await stateOf(page)).toMatchObject({ optimal });

  await page.goto(`embed.html?${query}`);
  await expect(page.locator("#script-snippet")).toHaveValue(
    /start="19" target="91" digits="0-9" swaps="off" dead-ends="09, 10"/,
  );
  expect(await stateOf(page)).toMatchObject({ optimal });

  await page.route("**/tutorial.html", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=id="geared" )[^>]+/, markup);
    await route.fulfill({ response, body });
  });
  await page.goto("tutorial.html");
  await expect(page.locator("[data-figure=geared]")).toHaveText(`${optimal}`);
});

import { readFileSync } from "node:fs";
import english from "../../www/text/en/levels.ts";
import { button, dial, expect, play, stateOf, test, win } from "./support.js";

const LEVELS = JSON.parse(readFileSync("www/page/levels.json", "utf8")).flatMap(
  ({ levels }) => levels,
);

test("a first visit begins at level 1, and each win leads on to the next", async ({ page }) => {
  await page.goto("");
  for (const [index, { id }] of LEVELS.entries()) {
    await expect(page.locator("#title")).toHaveText(
      `Level ${index + 1} · ${english.levels[id].name}`,
    );
    await win(page);
    await expect(page.locator("#star-total")).toHaveText(`★ ${3 * (index + 1)} / 60`);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#title")).toContainText("Daily");
});

test("stars compare with the optimum, a helped win gets one, and the best stays", async ({
  page,
}) => {
  await page.goto("?level=first-turn");
  await stateOf(page);
  await button(page, "Hint").click();
  for (const [moves, stars, best] of [
    ["U3 U3", 1, 1],
    ["U1 D1 U3 U3", 2, 2],
    ["U1 D1 U1 D1 U3 U3", 1, 2],
    ["U3 U3", 3, 3],
  ]) {
    await play(page, moves);
    await expect(page.locator("#tip").getByRole("img")).toHaveAccessibleName(
      new RegExp(`^${stars} star`),
    );
    await expect(page.locator("#star-total")).toHaveText(`★ ${best} / 60`);
    await button(page, "Try again").click();
  }
});

test("the keys stay with the lock after a win, and R clears a helped one", async ({ page }) => {
  await page.goto("?level=first-turn");
  await stateOf(page);
  await dial(page, 3).focus();
  for (const key of ["h", "ArrowUp", "ArrowUp", "r", "ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  await expect(page.locator("#star-total")).toHaveText("★ 3 / 60");
});

// The levels as a player meets them.

import english from "../../www/text/en/levels.ts";
import {
  CHAPTERS,
  LEVELS,
  nextButton,
  open,
  seed,
  starsShown,
  starTotal,
  tip,
  title,
  winsOf,
} from "./page-support.js";
import { button, dial, expect, part, play, showSolution, stateOf, test } from "./support.js";

const ending = (page) => page.getByRole("dialog", { name: "Every lock is open" });

test("a first visit begins at level 1, and Enter leads through every chapter to the ending", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("");
  await dial(page, 1).focus();
  let number = 0;
  for (const { id: chapter, levels } of CHAPTERS) {
    const { name, closing } = english.chapters[chapter];
    for (const level of levels) {
      if (number > 0) await page.keyboard.press("Enter");
      await expect(title(page)).toHaveText(`Level ${++number} · ${english.levels[level.id].name}`);
      await open(page);
    }
    await expect(title(page)).toHaveText(`${name}: complete!`);
    await expect(tip(page)).toHaveText(closing);
    const band = await page.evaluate(() => getComputedStyle(document.body).backgroundImage);
    const share = await button(page, "Share").evaluate(
      (it) => getComputedStyle(it).backgroundColor,
    );
    expect(band).not.toContain(share);
    await expect(starTotal(page)).toHaveText(starsShown(3 * number));
  }
  await expect(ending(page).locator("dd")).toHaveText([
    `${number}`,
    `${3 * number} / ${3 * number}`,
    `${number}`,
  ]);
  await button(ending(page), "Close").click();
  await nextButton(page).click();
  await expect(title(page)).toContainText("Warm-up");
});

test("the last level leads back to one without a win, and the ending comes wherever the last win is", async ({
  page,
}) => {
  const [middle, last] = [LEVELS[13], LEVELS.at(-1)];
  const others = LEVELS.filter((level) => level !== middle && level !== last);
  await seed(page, winsOf(others.map(({ id }) => `level=${id}`)));
  await page.goto(`?level=${last.id}`);
  await open(page);
  await expect(ending(page)).toBeHidden();
  await nextButton(page).click();
  await expect(title(page)).toContainText("Level 14");
  await expect(tip(page)).toHaveText("Short cuts: 11 of 12 solved.");
  await open(page);
  await expect(ending(page)).toBeVisible();
  await page.reload();
  await button(page, "Every lock is open").click();
  await ending(page).getByRole("link", { name: "Open the vault" }).click();
  await expect(title(page)).toContainText("Vault");
  await expect(dial(page, 1)).toBeFocused();
  await page.goBack();
  await button(page, "Try again").click();
  await expect(tip(page)).toContainText("Your best: ");
});

test("Show me leaves a win as it is, and marks every later one; Enter tries again", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await page.goto("?level=first-turn");
  const expectResult = async (words) => {
    await expect(part(page, "stars")).toHaveAccessibleName(words);
    await expect(page.locator("#chapters [aria-current]")).toHaveAccessibleName(
      `1, A first turn, ${words}`,
    );
  };
  await play(page, "U1 D1");
  await open(page);
  await expect(tip(page)).toContainText("Stars count your moves. Help adds a");
  await expect(button(page, "Try for 2")).toHaveClass(/primary/);
  await expect(button(page, "Watch the search")).toHaveCount(0);
  await button(page, "Show me").click();
  await page.clock.setFixedTime("2026-12-27T12:00Z");
  await page.reload();
  await expectResult("2 of 3 stars");
  await dial(page, 1).press("Enter");
  await expect(page).toHaveURL(/first-turn/);
  expect(await stateOf(page)).toMatchObject({ moves: [], hintsUsed: 1 });
  await open(page);
  await expectResult("3 of 3 stars, with help");
  await expect(starTotal(page)).toHaveText(starsShown(3));
});

test("keys work on arrival, but the arrows scroll a page that is taller than its window", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto("?level=first-turn");
  await stateOf(page);
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  for (const key of ["h", "End", "ArrowUp"]) await page.keyboard.press(key);
  expect(await stateOf(page)).toMatchObject({ moves: ["U3"], hintsUsed: 1 });
});

test("Enter on Step, once too often, leaves the win where it is", async ({ page }) => {
  await page.goto("?start=1234&target=2144");
  await showSolution(page);
  await button(page, "Step").focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
  expect(await stateOf(page)).toMatchObject({ code: "2144", solved: true });
});

test("the review offers the lock's search, which goes when the win does", async ({ page }) => {
  await page.goto("?level=dead-end");
  await open(page);
  await button(page, "Watch the search").click();
  await expect(page.locator("#search")).toBeFocused();
  await page.getByRole("slider").press("End");
  await expect(page.locator("open-the-lock-search")).toContainText("route of 4 moves");
  await button(page, "Try again").click();
  await expect(page.locator("open-the-lock-search")).toHaveCount(0);
  expect((await stateOf(page)).hintsUsed).toBe(0);
});

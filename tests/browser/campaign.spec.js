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
import { button, dial, expect, part, play, stateOf, test } from "./support.js";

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
    await expect(starTotal(page)).toHaveText(starsShown(3 * number));
  }
  await expect(ending(page).locator("dd")).toHaveText([
    `${number}`,
    `${3 * number} / ${3 * number}`,
    `${number}`,
  ]);
  await button(ending(page), "Close").click();
  await nextButton(page).click();
  await expect(title(page)).toContainText("Daily");
});

test("the last level leads back to one without a win, and the ending comes wherever the last win is", async ({
  page,
}) => {
  const [middle, last] = [LEVELS[12], LEVELS.at(-1)];
  const others = LEVELS.filter((level) => level !== middle && level !== last);
  await seed(page, winsOf(others.map(({ id }) => `level=${id}`)));
  await page.goto(`?level=${last.id}`);
  await open(page);
  await expect(ending(page)).toBeHidden();
  await nextButton(page).click();
  await expect(title(page)).toContainText("Level 13");
  await expect(tip(page)).toHaveText("Swaps: 12 of 13 solved.");
  await open(page);
  await expect(ending(page)).toBeVisible();
  await page.reload();
  await button(page, "Every lock is open").click();
  await ending(page).getByRole("link", { name: "Open the vault" }).click();
  await expect(title(page)).toContainText("Vault");
  await expect(dial(page, 1)).toBeFocused();
  await page.goBack();
  await button(page, "Try again").click();
  await expect(tip(page)).toContainText("Your best: Flawless");
});

test("stars compare with the optimum, a helped win gets one, and the best stays", async ({
  page,
}) => {
  await page.goto("?level=first-turn");
  await button(page, "Hint").click();
  for (const [moves, story, best] of [
    ["U3 U3", "2 moves, optimal 2 · helped", "1 star of 3"],
    ["U1 D1 U3 U3", "4 moves, optimal 2", "2 stars of 3"],
    ["U1 D1 U1 D1 U3 U3", "6 moves, optimal 2", "2 stars of 3"],
    ["U1 Undo U3 U3", "2 moves, optimal 2 · 3 made in all", "3 stars of 3"],
    ["U3 U3", "Flawless: 2 moves, none to spare", "3 stars of 3, Flawless"],
  ]) {
    for (const move of moves.split(" "))
      await (move === "Undo" ? button(page, move).click() : play(page, move));
    await expect(tip(page)).toHaveText(story);
    await expect(page.locator("#chapters [aria-current]")).toHaveAccessibleName(
      `1, A first turn, ${best}`,
    );
    await button(page, "Try again").click();
  }
});

test("the keys stay with the lock after a win, and R clears a helped one", async ({ page }) => {
  await page.goto("?level=first-turn");
  await stateOf(page);
  await dial(page, 3).focus();
  for (const key of ["h", "ArrowUp", "ArrowUp", "r", "ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  await expect(starTotal(page)).toHaveText(starsShown(3));
});

test("Enter on Step, once too often, leaves the win where it is", async ({ page }) => {
  await page.goto("?start=1234&target=2144");
  await button(page, "Show solution").click();
  await button(page, "Step").focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
  expect(await stateOf(page)).toMatchObject({ code: "2144", solved: true });
});

test("watching the search shows the current lock, and counts as help", async ({ page }) => {
  await page.goto("?level=dead-end");
  await button(page, "Watch the search").click();
  await expect(page.locator("#search")).toBeFocused();
  await page.getByRole("slider").press("End");
  await expect(page.locator("open-the-lock-search")).toContainText("route of 4 moves");
  await open(page);
  await expect(tip(page)).toContainText("helped");
  await button(page, "Try again").click();
  await expect(page.locator("open-the-lock-search")).toHaveCount(0);
  await expect(part(page, "moves").first()).toHaveText("Moves 0");
});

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
import {
  button,
  dial,
  expect,
  lockOn,
  part,
  play,
  showSolution,
  stateOf,
  test,
} from "./support.js";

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
  await expect(tip(page)).toContainText("Your best: Optimal on the first try");
});

test("a route that was shown cannot be copied for stars until another day", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await page.goto("?level=first-turn");
  const expectStars = async (now, best) => {
    await expect(page.getByRole("img", { name: `${now} of 3 stars` })).toBeVisible();
    await expect(starTotal(page)).toHaveText(starsShown(best));
  };
  await play(page, "U1 D1 U3 U3");
  await expect(button(page, "Try for 2")).toHaveClass(/primary/);
  await expect(button(page, "Restart").or(part(page, "review"))).toHaveCount(0);
  await button(page, "Show me").click();
  await page.reload();
  await expectStars(2, 2);
  await button(page, "Try for 2").click();
  await open(page);
  await expectStars(1, 2);

  await page.clock.setFixedTime("2026-12-27T12:00Z");
  await page.reload();
  await expect(button(page, "Show me")).toBeVisible();
  await dial(page, 3).press("r");
  await open(page);
  await expectStars(3, 3);
  await expect(page.locator("#chapters [aria-current]")).toHaveAccessibleName(
    "1, A first turn, 3 stars of 3",
  );
});

test("keys work on arrival, and a gentle hint costs one star, through a reload too", async ({
  page,
}) => {
  await page.goto("?level=first-turn");
  await stateOf(page);
  for (const key of ["h", "End", "ArrowUp"]) await page.keyboard.press(key);
  await page.reload();
  await open(page);
  await expect(starTotal(page)).toHaveText(starsShown(2));
});

test("Enter on Step, once too often, leaves the win where it is", async ({ page }) => {
  await page.goto("?start=1234&target=2144");
  await showSolution(page);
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
  await expect(part(lockOn(page), "message")).toContainText("With help.");

  await page.goto("?vault");
  await play(page, "S1 S1");
  await open(page);
  await button(page, "Watch the search").click();
  expect((await stateOf(page)).hintsUsed).toBe(0);
  await page.getByRole("button", { name: /^Try for/ }).click();
  expect((await stateOf(page)).hintsUsed).toBe(1);
});

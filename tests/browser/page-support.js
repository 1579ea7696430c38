// For the tests of the game page.

import { readFileSync } from "node:fs";
import { button, lockOn, stateOf } from "./support.js";

export const CHAPTERS = JSON.parse(readFileSync("www/pages/shared/levels.json", "utf8"));
export const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);

export const title = (page) => page.locator("#title");
export const tip = (page) => page.locator("#tip");
export const figures = (page) => page.locator("#figures dd");
export const starTotal = (page) => page.locator("#star-total");
export const starsShown = (stars) => `★ ${stars} / ${3 * LEVELS.length}`;
export const nextButton = (page) =>
  page.getByRole("button", { name: /^Next/ }).and(page.locator("#next"));
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Fills the storage before the page is first opened. */
export async function seed(page, entries) {
  await page.goto("icon.svg");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

/** Stored wins of version 1, each of three stars with help. */
export function winsOf(puzzleIds, onTime = false) {
  const win = { moves: ["U1"], optimal: 1, helped: true, onTime, at: 1 };
  return Object.fromEntries(
    puzzleIds.map((puzzleId) => [
      `open-the-lock/1/result/${puzzleId}/1-1-helped`,
      JSON.stringify({ place: puzzleId, ...win }),
    ]),
  );
}

/** Opens the lock through its own `play`, where the clicks are not what is being tested. */
export async function open(page) {
  await stateOf(page);
  await lockOn(page).evaluate((lock) => {
    const [pins, gears, deadEnds] = ["pins", "gears", "dead-ends"].map(
      (name) => lock.getAttribute(name) ?? "",
    );
    const { code: start, target } = lock.state;
    const digits = lock.digits ?? undefined;
    const { rules } = OpenTheLock.readPuzzle({
      start,
      target,
      digits,
      swaps: lock.swaps,
      pins,
      gears,
      deadEnds,
    });
    for (const move of OpenTheLock.solve(start, target, rules).moves) lock.play(move);
  });
}

export async function openMenu(page) {
  await stateOf(page);
  if (await page.locator("#menu").isHidden()) await page.locator("#menu-button").click();
}

/** Opens one of the menu's drawers. */
export async function unfold(page, name) {
  await openMenu(page);
  const summary = page.locator("#menu summary", { hasText: name });
  if (!(await summary.evaluate(({ parentNode }) => parentNode.open))) await summary.click();
}

export async function exportProgress(page) {
  await unfold(page, "Your progress");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

export async function importProgress(page, contents) {
  await unfold(page, "Your progress");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  const buffer = Buffer.from(contents);
  await chooser.setFiles({ name: "progress.json", mimeType: "application/json", buffer });
  await page.keyboard.press("Escape");
}

// The page over a real localStorage. progress.test.js and import.test.js hold the rules themselves.

import { readFileSync } from "node:fs";
import {
  exportProgress,
  figures,
  importProgress,
  nextButton,
  open,
  seed,
  starsShown,
  starTotal,
  stored,
  title,
} from "./page-support.js";
import { button, expect, link, lockOn, part, play, stateOf, test } from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const VERSION_1 = JSON.parse(fixture("storage-1"));
const notices = (page) => page.locator("#notices .notice");
const status = (page) => page.locator("#import-status");

async function expectVersion1(page) {
  await link(page, "Free play").click();
  expect(await stateOf(page)).toMatchObject({ code: "1235", moves: ["U4"], hintsUsed: 2 });
  await button(page, "Redo").click();
  for (let undo = 0; undo < 3; undo++) await button(page, "Undo").click();
  expect((await stateOf(page)).code).toBe("9234");
  await page.goto("?daily");
  await expect(figures(page)).toHaveText(["1", "0", "1", "1"]);
  await expect(link(page, "Warm-up, 7 moves, 3 of 3 stars, with help")).toBeVisible();
  await link(page, "Levels").click();
  await expect(starTotal(page)).toHaveText(starsShown(3));
  await expect(notices(page)).toHaveCount(0);
}

test.use({ timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.setFixedTime("2026-12-25T18:00Z"));

test("storage of version 1 opens whole", async ({ page }) => {
  await seed(page, VERSION_1);
  await page.goto("");
  await expect(page).toHaveURL(/start=1234&target=2144$/);
  for (const name of ["Hard", "5"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await expectVersion1(page);
});

test("an export of version 1 imports whole, in UTF-16 too, and a wrong file says why", async ({
  page,
}) => {
  const file = fixture("export-1");
  await page.goto("");
  await stateOf(page);
  const before = await stored(page);
  for (const [contents, why] of [
    ["", "not an export"],
    [file.slice(0, 100), "damaged"],
    [file.replace('"version": 1', '"version": 3'), "newer version"],
    [Buffer.from(file, "utf16le"), "UTF-16 with no byte-order mark"],
  ]) {
    await importProgress(page, contents);
    await expect(status(page)).toContainText(why);
  }
  expect(await stored(page)).toEqual(before);
  await importProgress(page, Buffer.from(`\ufeff${file}\r\n`, "utf16le"));
  await expect(status(page)).toHaveText("Imported 2 new results and 1 game.");
  await importProgress(page, Buffer.from(`\ufeff${file}`, "utf16le").swap16());
  await expect(status(page)).toHaveText("Imported 0 new results and 0 games.");
  await importProgress(page, `\ufeff${file.replace('"D1"', '"S6"')}`);
  await expect(status(page)).toContainText("Left out 1 record that cannot be played: start=1234");
  await expectVersion1(page);
  await expect(page.locator("open-the-lock")).toHaveCount(1);
});

test("storage of version 2 opens whole", async ({ page }) => {
  await seed(page, JSON.parse(fixture("storage-2")));
  await page.goto("");
  await expect(page).toHaveURL(/start=1111&target=1113&dead-ends=2111,.*,2249$/);
  await expect(page.locator("html")).toHaveAttribute("data-dark");
  expect((await stateOf(page)).moves).toEqual(["U4"]);
  await page.goto("?start=9796&target=8856&pins=1,3,4");
  await expect(title(page)).toHaveText("Pins · Hard");
  await expect(page.locator("#record dd")).toHaveText(["1", "1"]);
  await page.goto("?vault");
  await expect(link(page, "Vault, 7 moves, 3 of 3 stars")).toBeVisible();
  await expect(figures(page)).toHaveText(["0", "1", "1", "1"]);
  await expect(notices(page)).toHaveCount(0);
});

test("a game with fields of another release plays on, and keeps them", async ({ page }) => {
  const key = "open-the-lock/1/game/level=classic";
  const history = { actions: ["S1"], undone: 0, hintsUsed: 0, times: [5] };
  const game = { place: "level=classic", history, onTime: false, at: 1, note: { by: "me" } };
  await seed(page, { [key]: JSON.stringify(game) });
  await page.goto("?level=classic");
  await play(page, "U1");
  expect(JSON.parse((await stored(page))[key])).toMatchObject({
    note: game.note,
    history: { ...history, actions: ["S1", "U1"] },
  });
  await expect(notices(page)).toHaveCount(0);
});

test("a reload keeps a geared game with its history and its help", async ({ page }) => {
  await page.goto("?start=9266&target=6884&gears=2-3");
  await play(page, "U1 S1");
  await button(page, "Restart").click();
  await play(page, "D4");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await page.goto("");
  expect((await stateOf(page)).optimal).toBe(6);
  expect(await lockOn(page).evaluate((lock) => lock.history)).toEqual({
    actions: ["U1", "S1", "restart", "D4"],
    undone: 1,
    hintsUsed: 1,
  });
  await open(page);
  await button(page, "Share").click();
  await expect(page.locator("#sharing-box")).toHaveValue(/★★★ 6 💡/);
});

test("two tabs keep each other's results, and share a game", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("?level=wrap");
  await other.goto("?level=classic");
  await open(page);
  await open(other);
  await expect(starTotal(page)).toHaveText(starsShown(6));
  for (const tab of [page, other]) await link(tab, "Today").click();
  await play(page, "U1");
  await expect(part(other, "moves")).toHaveText("Moves 1");
  await open(other);
  await expect(figures(page).first()).toHaveText("1");
  expect(Object.keys(await stored(page)).filter((key) => key.includes("/result/"))).toHaveLength(3);
});

test("with storage blocked, the game plays on, says so once, and can be exported", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto("");
  await open(page);
  await expect(notices(page)).toHaveText([/can’t save/]);
  await button(page, "Dismiss").click();
  await nextButton(page).click();
  await open(page);
  await expect(starTotal(page)).toHaveText(starsShown(6));
  await expect(notices(page)).toHaveCount(0);
  expect(JSON.parse(await exportProgress(page)).results).toHaveLength(2);
});

test("a win that met a full storage is saved once there is room", async ({ page }) => {
  await page.goto("icon.svg");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await page.goto("?daily");
  await open(page);
  await expect(notices(page)).toHaveText([/can’t save/]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await link(page, "Levels").click();
  await open(page);
  await page.reload();
  await expect(starTotal(page)).toHaveText(starsShown(3));
  await page.goto("?daily");
  await expect(figures(page)).toHaveText(["1", "0", "1", "1"]);
});

test("damaged and newer records are reported and kept, and the rest still opens", async ({
  page,
}) => {
  const damaged = {
    classic: '{"place":"level=classic","hist',
    wrap: '{"place":"level=wrap","history":7}',
    chain:
      '{"place":"level=chain","history":{"actions":["U6"],"undone":0,"hintsUsed":0},"onTime":false,"at":1}',
  };
  const entries = (root) =>
    Object.fromEntries(
      Object.entries(damaged).map(([id, text]) => [`${root}1/game/level=${id}`, text]),
    );
  const newer = { "open-the-lock/3/game/level=first-turn": "anything" };
  await seed(page, { ...VERSION_1, ...entries("open-the-lock/"), ...newer });
  for (const id of Object.keys(damaged)) {
    await page.goto(`?level=${id}`);
    await expect(notices(page)).toHaveText([/newer version/, /damaged/]);
    await open(page);
  }
  await expect(starTotal(page)).toHaveText(starsShown(12));
  const kept = { ...entries("open-the-lock/aside/1/"), ...newer };
  expect(await stored(page)).toMatchObject(kept);
  expect(JSON.parse(await exportProgress(page)).setAside).toEqual(kept);
});

test("help taken in another browser shows on the lock, the tile and the share text", async ({
  page,
  context,
}) => {
  await page.goto("?daily");
  await button(page, "Hint").click();
  const file = await exportProgress(page);
  await page.evaluate(() => localStorage.clear());
  await context.clock.setFixedTime("2026-12-26T18:00Z");
  await page.goto("?daily=2026-12-25");
  await play(page, "U1");
  await importProgress(page, file);
  await expect(status(page)).toContainText("Imported");
  expect(await stateOf(page)).toMatchObject({ moves: ["U1"], hintsUsed: 1 });
  await open(page);
  await expect(figures(page)).toHaveText(["1", "0", "1", "1"]);
  await expect(page.locator("#days [aria-current]")).toHaveAccessibleName(/with help/);
  await button(page, "Share").click();
  await expect(page.locator("#sharing-box")).toHaveValue(/💡/);
});

test("the first win asks for persistent storage, once", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await page.goto("");
  await play(page, "U1");
  expect(await page.evaluate(() => asked)).toBe(0);
  await open(page);
  await nextButton(page).click();
  await open(page);
  expect(await page.evaluate(() => asked)).toBe(1);
});

import { readFileSync } from "node:fs";
import { button, expect, link, lockOn, part, play, stateOf, test, win } from "./support.js";

const VERSION_1 = JSON.parse(readFileSync("tests/fixtures/storage-1.json", "utf8"));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const notices = (page) => page.locator(".notice");

async function seed(page, entries) {
  await page.goto("icon.svg");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

async function exportProgress(page) {
  await page.locator("#progress").evaluate((drawer) => drawer.setAttribute("open", ""));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

async function importProgress(page, contents) {
  await page.locator("#progress").evaluate((drawer) => drawer.setAttribute("open", ""));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  await chooser.setFiles({
    name: "progress.json",
    mimeType: "application/json",
    buffer: Buffer.from(contents),
  });
}

async function expectVersion1(page) {
  await link(page, "Free play").click();
  expect(await stateOf(page)).toMatchObject({ code: "1235", moves: ["U4"], hintsUsed: 2 });
  await button(page, "Redo").click();
  for (let undo = 0; undo < 3; undo++) await button(page, "Undo").click();
  expect((await stateOf(page)).code).toBe("9234");
  await link(page, "Daily").click();
  await expect(page.locator("#figures dd")).toHaveText(["1", "1", "1"]);
  await expect(page.locator("#share-text")).toHaveValue(/7 moves, optimal 7 💡 helped\n(🟩){7}/);
  await link(page, "Levels").click();
  await expect(page.locator("#star-total")).toHaveText("★ 3 / 60");
  await expect(notices(page)).toHaveCount(0);
}

test.use({ timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.setFixedTime("2026-12-25T18:00Z"));

test("storage in format 1 opens whole", async ({ page }) => {
  await seed(page, VERSION_1);
  await page.goto("");
  await expect(page).toHaveURL(/start=1234&target=2144$/);
  await expect(page.getByLabel("Difficulty")).toHaveValue("hard");
  await expect(page.locator("#dials")).toHaveValue("5");
  await expectVersion1(page);
});

test("an export in format 1 imports whole", async ({ page }) => {
  await page.goto("");
  await importProgress(page, readFileSync("tests/fixtures/export-1.json"));
  await expect(page.locator("#import-status")).toHaveText("Imported 2 new results and 1 game.");
  await expectVersion1(page);
});

test("a reload keeps the game with its undo and redo history", async ({ page }) => {
  await page.goto("?level=classic");
  await play(page, "U1 U2");
  await button(page, "Restart").click();
  await play(page, "D4");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await page.goto("");
  await stateOf(page);
  expect(await lockOn(page).evaluate((lock) => lock.history)).toEqual({
    actions: ["U1", "U2", "restart", "D4"],
    undone: 1,
    hintsUsed: 1,
  });
});

test("opening a shared link keeps an unfinished daily", async ({ page }) => {
  await page.goto("?daily");
  await play(page, "U1 U2");
  await page.goto("?start=1234&target=2144");
  await win(page);
  await link(page, "Daily").click();
  expect((await stateOf(page)).moves).toEqual(["U1", "U2"]);
});

test("two tabs keep each other's results, and share a game", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("?level=wrap");
  await other.goto("?level=classic");
  await win(page);
  await win(other);
  await expect(page.locator("#star-total")).toHaveText("★ 6 / 60");
  for (const tab of [page, other]) await link(tab, "Daily").click();
  await play(page, "U1");
  await expect(part(other, "moves")).toHaveText("Moves 1");
  await win(other);
  await expect(page.locator("#figures dd").first()).toHaveText("1");
  expect(Object.keys(await stored(page)).filter((key) => key.includes("/result/"))).toHaveLength(3);
});

for (const [trouble, cause] of Object.entries({
  blocked: (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    ),
  full: async (page) => {
    await page.goto("icon.svg");
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
    });
  },
})) {
  test(`with storage ${trouble}, the game plays on and says so once`, async ({ page }) => {
    await cause(page);
    await page.goto("");
    await win(page);
    await expect(notices(page)).toHaveText([/can’t save/]);
    await button(page, "Dismiss").click();
    await button(page, "Next level").click();
    await win(page);
    await expect(page.locator("#star-total")).toHaveText("★ 6 / 60");
    await expect(notices(page)).toHaveCount(0);
    expect(JSON.parse(await exportProgress(page)).results).toHaveLength(2);
  });
}

for (const [damage, text] of Object.entries({
  "cut short": '{"place":"level=classic","hist',
  "of the wrong shape": '{"place":"level=classic","history":7}',
  "holding an impossible move":
    '{"place":"level=classic","history":{"actions":["U6"],"undone":0,"hintsUsed":0},"onTime":false,"at":1}',
})) {
  test(`a record ${damage} is set aside and reported, and the rest still opens`, async ({
    page,
  }) => {
    await seed(page, { ...VERSION_1, "open-the-lock/1/game/level=classic": text });
    await page.goto("?level=classic");
    await expect(notices(page)).toHaveText([/damaged/]);
    await win(page);
    await expect(page.locator("#star-total")).toHaveText("★ 6 / 60");
    expect((await stored(page))["open-the-lock/aside/1/1/game/level=classic"]).toBe(text);
    expect(Object.values(JSON.parse(await exportProgress(page)).setAside)).toEqual([text]);
  });
}

test("data from a newer version is reported and left untouched", async ({ page }) => {
  const newer = { "open-the-lock/2/game/level=first-turn": "anything" };
  await seed(page, newer);
  await page.goto("");
  await win(page);
  await expect(notices(page)).toHaveText([/newer version/]);
  expect(await stored(page)).toMatchObject(newer);
});

test("an import merges with what is there, and twice is the same as once", async ({ page }) => {
  await seed(page, VERSION_1);
  await page.goto("");
  const file = await exportProgress(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto("?level=wrap");
  await win(page);
  await importProgress(page, Buffer.from(`\ufeff${file}\r\n`, "utf16le"));
  await expect(page.locator("#star-total")).toHaveText("★ 6 / 60");
  const once = await stored(page);
  await importProgress(page, file);
  await expect(page.locator("#import-status")).toHaveText("Imported 0 new results and 0 games.");
  expect(await stored(page)).toEqual(once);
});

test("a wrong file changes nothing and says why", async ({ page }) => {
  const good = readFileSync("tests/fixtures/export-1.json", "utf8");
  const edited = (changes) => JSON.stringify({ ...JSON.parse(good), ...changes });
  await page.goto("");
  await stateOf(page);
  const before = await stored(page);
  for (const [contents, why] of [
    ["", "not an export"],
    [good.slice(0, 200), "damaged"],
    ['{"name":"something else"}', "not an export"],
    [edited({ version: 2 }), "newer version"],
    [good.replace('"D1"', '"S6"'), "damaged"],
    ["null", "not an export"],
    [edited({ games: [{ place: 1 }] }), "damaged"],
  ]) {
    await importProgress(page, contents);
    await expect(page.locator("#import-status")).toContainText(why);
    expect(await stored(page)).toEqual(before);
  }
});

test("an import keeps the help taken here, and a daily's being on time there", async ({
  page,
  context,
}) => {
  await page.goto("?daily");
  await stateOf(page);
  const file = await exportProgress(page);
  await page.evaluate(() => localStorage.clear());
  await context.clock.setFixedTime("2026-12-26T18:00Z");
  await page.goto("?daily=2026-12-25");
  await button(page, "Hint").click();
  await importProgress(page, file);
  await expect(page.locator("#import-status")).toContainText("Imported");
  await win(page);
  await expect(page.locator("#figures dd")).toHaveText(["1", "1", "1"]);
  await expect(page.locator("#share-text")).toHaveValue(/helped/);
});

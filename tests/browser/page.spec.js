// index.html: addresses, free play, forms, languages and themes.

import { pathToFileURL } from "node:url";
import { maze } from "../fixtures/naive.js";
import { nextButton, open, openMenu, seed, tip, title, unfold } from "./page-support.js";
import { button, dial, expect, link, lockOn, part, play, stateOf, test, win } from "./support.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const field = (page, name) => page.getByRole("textbox", { name });

test("free play deals every kind, shows its grade and keeps a record", async ({ page }) => {
  await page.goto("?new");
  await expect(title(page)).toHaveText("Classic · Medium");
  await radio(page, "Easy").check();
  for (const [kind, rules] of Object.entries({
    Pins: "&pins=[\\d,]+",
    Gears: "&gears=[\\d,-]+",
    Mixed: "&pins=[\\d,]+&gears=[\\d,-]+",
    Maze: "&dead-ends=[\\d,]+",
    Classic: "",
  })) {
    await radio(page, kind).check();
    await button(page, "New puzzle").click();
    const { code, target } = await stateOf(page);
    await expect(page).toHaveURL(new RegExp(`\\?start=${code}&target=${target}${rules}$`));
    await expect(title(page)).toHaveText(`${kind} · Easy`);
    expect(code).toHaveLength(kind === "Maze" ? 2 : 4);
  }
  await expect(dial(page, 1)).toBeFocused();
  await page.reload();
  await open(page);
  await expect(page.locator("#record dd")).toHaveText(["1", "1"]);
  await nextButton(page).click();
  await expect(tip(page)).toHaveText("Your record: 1 solved, 1 with three stars.");
  await radio(page, "2").check();
  await expect(radio(page, "Hard")).toBeDisabled();
});

test("the form puts each error beside its field, and plays any lock of the family", async ({
  page,
}) => {
  await page.goto("");
  await unfold(page, "Your own lock");
  for (const [name, bad, good, words] of [
    ["Start", "12a4", "000", /may only hold/],
    ["Target", "1234567", "002", /2 to 6 dials/],
    ["Dead ends", "01", '["001", "010"]', /same length/],
  ]) {
    await field(page, name).fill(bad);
    await button(page, "Play this lock").click();
    await expect(field(page, name)).toHaveAccessibleDescription(words);
    await expect(field(page, name)).toBeFocused();
    await expect(field(page, name)).toHaveValue(bad);
    await field(page, name).fill(good);
    await expect(field(page, name)).toHaveAccessibleDescription("");
    await page.locator("#digits").selectOption("0-9");
  }
  await page.getByLabel("Allow swaps").uncheck();
  await button(page, "Play this lock").click();
  await expect(page).toHaveURL(/\?start=000&target=002&digits=0-9&swaps=off&dead-ends=001,010$/);
  await expect(part(page, "optimal")).toHaveText("Optimal 4");
  await expect(part(page, "message")).toContainText("Avoid the dead ends.");
});

test("the rules shown for a linked lock are correct, however its address is written", async ({
  page,
}) => {
  await page.goto("?start=1234&target=2144&pins=+&gears=[]&dead-ends=[]&beat=1");
  await expect(title(page)).toHaveText("Custom lock");
  await expect(tip(page)).toHaveText("Send this lock to a friend.");
  await expect(part(page, "message")).toContainText("⇄ swaps two digits");
  for (const name of ["deadends", "deadEnds"]) {
    await page.goto(`?start=1234&target=2144&${name}=2134,1244`);
    await expect(part(page, "optimal")).toHaveText("Optimal 3");
  }
});

test("the form takes nothing from a deal, keeps what is typed, sets pins and gears by tapping, and begins a won lock anew", async ({
  page,
}) => {
  const playOwn = async (start, target, taps, query, optimal) => {
    await openMenu(page);
    await field(page, "Start").fill(start);
    await field(page, "Target").fill(target);
    for (const name of taps) await button(page, name).click();
    await button(page, "Play this lock").click();
    expect(new URL(page.url()).search).toBe(`?start=${start}&target=${target}${query}`);
    expect(await stateOf(page)).toMatchObject({ optimal, moves: [] });
  };
  await page.goto("?new");
  await radio(page, "Gears").check();
  await button(page, "New puzzle").click();
  await unfold(page, "Your own lock");
  await playOwn("1111", "9999", [], "", 4);
  await openMenu(page);
  await field(page, "Start").fill("12");
  await page.keyboard.press("Escape");
  await link(page, "Free play").click();
  await openMenu(page);
  await expect(field(page, "Start")).toHaveValue("12");
  await playOwn("1234", "2144", [], "", 2);
  await open(page);
  await playOwn("1234", "2144", [], "", 2);
  await playOwn("9796", "8856", ["Pin dial 1", "Pin dial 3", "Pin dial 4"], "&pins=1,3,4", 6);
  await page.reload();
  await unfold(page, "Your own lock");
  // The gear takes dial 3 from its pin.
  await playOwn(
    "9266",
    "6884",
    ["Pin dial 1", "Pin dial 4", "Gear dials 2 and 3"],
    "&gears=2-3",
    6,
  );
  await openMenu(page);
  await expect(link(page, "Embed")).toHaveAttribute(
    "href",
    "embed.html?start=9266&target=6884&gears=2-3&lang=en",
  );
});

test("a lock with thousands of dead ends survives a reload", async ({ page }) => {
  const { corridor, deadEnds } = maze();
  await page.goto(
    `#start=00000&target=${corridor.at(-1)}&digits=0-9&swaps=off&dead-ends=${deadEnds}`,
  );
  await play(page, "U1");
  await page.goto("");
  expect(await stateOf(page)).toMatchObject({ moves: ["U1"], optimal: corridor.length - 1 });
});

test("a broken address gets a message and a button to continue", async ({ page }) => {
  for (const [query, words] of [
    ["start=12a4&target=2144", '"12a4" may only hold'],
    ["start=1234", "Target is empty"],
    ["start=%E0%A4%A&target=<img>", "may only hold"],
    ["start=1234&target=2144&pins=7", /pin.*7/i],
    ["level=<i>nope</i>", "no level called “<i>nope</i>”"],
    ["daily=2026-02-30", "real day"],
    ["vault=明天", '"明天"'],
  ]) {
    const message = page.getByText(words).first();
    await page.goto(`?${query}`);
    await expect(message).toBeVisible();
    await button(page, "New puzzle").first().click();
    await expect(dial(page, 4)).toBeVisible();
    await page.goBack();
    await expect(message).toBeVisible();
  }
});

test("Back, Forward and the tabs return to each game as it was left", async ({ page }) => {
  await page.goto("?daily");
  await play(page, "U1 U2 U3");
  await page.goto("?start=1234&target=2144");
  await play(page, "U1 U1");
  await link(page, "Levels").click();
  await page.getByRole("link", { name: /^3, / }).click();
  await play(page, "D1");
  await link(page, "Free play").click();
  await expect(part(page, "moves")).toHaveText("Moves 2");
  await page.goBack();
  await expect(part(page, "moves")).toHaveText("Moves 1");
  await page.goForward();
  await expect(part(page, "moves")).toHaveText("Moves 2");
  await link(page, "Today").click();
  await expect(part(page, "moves")).toHaveText("Moves 3");
  await link(page, "Levels").click();
  await expect(title(page)).toContainText("Level 3");
});

test("hints=off holds on a level, a day's lock and a link, and from one to the next", async ({
  page,
}) => {
  const expectNoHelp = async () => {
    await stateOf(page);
    await expect(
      page.getByRole("button", { name: /^(Hint|Show solution|Watch the search)$/ }),
    ).toHaveCount(0);
    await expect(page).toHaveURL(/&hints=off$/);
  };
  for (const query of ["hints=off", "start=1234&target=2144&hints=off", "daily&hints=off"]) {
    await page.goto(`?${query}`);
    await expectNoHelp();
  }
  for (const name of ["Today", "Levels", "Free play"]) {
    await link(page, name).click();
    await expectNoHelp();
  }
  await page.goto("");
  await expect(button(page, "Hint")).toBeVisible();
});

test("a game that version 1 stored with hints=off in its puzzle ID still opens", async ({
  page,
}) => {
  const puzzleId = "start=1234&target=2144&hints=off";
  const game = {
    place: puzzleId,
    history: { actions: ["U4"], undone: 0, hintsUsed: 0 },
    onTime: false,
    at: 1,
  };
  await seed(page, { [`open-the-lock/1/game/${puzzleId}`]: JSON.stringify(game) });
  await page.goto(`?${puzzleId}`);
  expect((await stateOf(page)).code).toBe("1235");
  expect(new URL(page.url()).search).toBe(`?${puzzleId}`);
});

test("without WebAssembly, the page says why", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("the site works from file://", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/index.html").href);
  await win(page);
  await button(page, "Watch the search").click();
  await expect(button(page, "Next layer")).toBeVisible();
  await button(page, "Next level").click();
  await expect(page).toHaveURL(/level=both-ways/);
  await openMenu(page);
  await link(page, "Read the tutorial").click();
  await expect(page).toHaveURL(/tutorial\.html$/);
  expect(await stateOf(page)).not.toBeNull();
});

test("the theme follows the system until it is switched, and the lock follows the page", async ({
  page,
}) => {
  const [toggle, frame] = [button(page, "Dark theme"), part(lockOn(page), "frame")];
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("");
  await expect(frame).toHaveClass(/dark/);
  await toggle.click();
  await expect(frame).not.toHaveClass(/dark/);
  await page.reload();
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  await toggle.click();
  await page.emulateMedia({ colorScheme: "light" });
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  await page.goto("?level&theme=dark");
  await toggle.click();
  await page.reload();
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
});

test("a link's language is kept, and switching it translates every message", async ({ page }) => {
  await seed(page, { "open-the-lock/3/anything": "" });
  await page.goto("?level&lang=zh");
  await stateOf(page);
  await page.goto("");
  await unfold(page, "自定义");
  await button(page, "玩这把锁").click();
  await unfold(page, "进度");
  await page.locator("#import-file").setInputFiles("LICENSE");
  await expect(page.locator("#import-status")).toContainText("未做任何更改");
  const texts = await page
    .locator("[data-text], #title, #tip, #start-error, #notices")
    .allTextContents();
  expect(texts.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([]);
  await page.keyboard.press("Escape");
  await button(page, "English").click();
  await expect(button(page, "Hint")).toBeVisible();
  await openMenu(page);
  expect((await page.locator("main").innerText()).match(/\p{Script=Han}+/gu)).toBeNull();

  await page.goto("?level&lang=zh");
  await link(page, "今天").click();
  await unfold(page, "自定义");
  await page.locator("#start").fill("10");
  await button(page, "玩这把锁").click();
  await expect(page.locator("#start-error")).toContainText("请把数字范围设为 0-9");
  await page.keyboard.press("Escape");
  await button(page, "English").click();
  await page.goBack();
  await expect(page).toHaveURL(/level=.*lang=en/);
  await page.reload();
  await expect(button(page, "Hint")).toBeVisible();
});

test.describe("for a Chinese reader", () => {
  test.use({ locale: "zh-CN" });

  test("a slow script is waited for, and a lost one explained, in Chinese", async ({ page }) => {
    const request = new Promise((resolve) => page.route("**/game-engine.js*", resolve));
    await page.goto("", { waitUntil: "commit" });
    await expect(page.getByRole("status")).toHaveText("正在加载…");
    expect((await page.locator("body").innerText()).trim()).toBe("正在加载…");
    await (await request).abort();
    await expect(page.getByRole("status")).toContainText("未能加载");
  });
});

test("Escape drops a picked digit, and the keys go on working", async ({ page }) => {
  await page.goto("?level=classic");
  await dial(page, 1).press("Space");
  await expect(page.locator(".picked")).toHaveCount(1);
  for (const key of ["Escape", "Escape", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".picked")).toHaveCount(0);
  expect((await stateOf(page)).moves).toEqual(["U1"]);
});

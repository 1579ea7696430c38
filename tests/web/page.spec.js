// index.html: addresses, forms and embedding.

import { pathToFileURL } from "node:url";
import { maze } from "./naive.js";
import {
  button,
  dial,
  expect,
  html,
  link,
  PHONE,
  part,
  play,
  stateOf,
  test,
  win,
} from "./support.js";

test("New puzzle deals the chosen grade, and the address carries it", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Difficulty").selectOption("easy");
  for (let deal = 0; deal < 5; deal++) {
    await button(page, "New puzzle").click();
    const { code, target, optimal } = await stateOf(page);
    expect([3, 4, 5]).toContain(optimal);
    await expect(page).toHaveURL(new RegExp(`\\?start=${code}&target=${target}$`));
  }
  await expect(dial(page, 1)).toBeFocused();
  await page.getByLabel("Difficulty").selectOption("hard");
  await page.locator("#dials").selectOption("2");
  await button(page, "New puzzle").click();
  expect((await stateOf(page)).code).toHaveLength(2);
  await expect(page.getByRole("option", { name: "Hard" })).toBeDisabled();
});

test("the form puts each error beside its field, and plays any lock of the family", async ({
  page,
}) => {
  await page.goto("");
  await page.getByText("Your own lock").click();
  const field = (name) => page.getByRole("textbox", { name });
  for (const [name, bad, good, words] of [
    ["Start", "12a4", "000", /may only hold/],
    ["Target", "1234567", "002", /2 to 6 dials/],
    ["Dead ends", "01", '["001", "010"]', /same length/],
  ]) {
    await field(name).fill(bad);
    await button(page, "Play this lock").click();
    await expect(field(name)).toHaveAccessibleDescription(words);
    await expect(field(name)).toBeFocused();
    await expect(field(name)).toHaveValue(bad);
    await field(name).fill(good);
    await page.locator("#digits").selectOption("0-9");
  }
  await expect(page.getByLabel("Allow swaps")).toHaveCSS("width", "22px");
  await page.getByLabel("Allow swaps").uncheck();
  await button(page, "Play this lock").click();
  await expect(page).toHaveURL(/\?start=000&target=002&digits=0-9&swaps=off&dead-ends=001,010$/);
  await expect(part(page, "optimal")).toHaveText("Optimal 4");
});

test("a lock with thousands of dead ends survives a reload", async ({ page }) => {
  const { corridor, deadEnds } = maze();
  await page.goto(
    `#start=00000&target=${corridor.at(-1)}&digits=0-9&swaps=off&dead-ends=${deadEnds}`,
  );
  await play(page, "U1");
  await page.reload();
  expect(await stateOf(page)).toMatchObject({ moves: ["U1"], optimal: corridor.length - 1 });
});

for (const [query, words] of [
  ["start=12a4&target=2144", '"12a4" may only hold'],
  ["start=1234", "Target is empty"],
  ["start=%E0%A4%A&target=<img>", "may only hold"],
  ["level=<i>nope</i>", "no level called “<i>nope</i>”"],
  ["daily=2026-02-30", "real day"],
]) {
  test(`?${query} gets a message and a way on`, async ({ page }) => {
    await page.goto(`?${query}`);
    await expect(page.getByText(words)).toBeVisible();
    await button(page, "New puzzle").first().click();
    await expect(dial(page, 4)).toBeVisible();
    await page.goBack();
    await expect(page.getByText(words)).toBeVisible();
  });
}

test("back and forward return to each game as it was left", async ({ page }) => {
  await page.goto("?start=1234&target=2144");
  await play(page, "U1 U1");
  await link(page, "Levels").click();
  await play(page, "D1");
  await page.goBack();
  await expect(part(page, "moves")).toHaveText("Moves 2");
  await page.goForward();
  await expect(part(page, "moves")).toHaveText("Moves 1");
  await link(page, "Free play").click();
  expect((await stateOf(page)).code).toBe("3234");
});

test("without WebAssembly, the page says why", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("WebAssembly could not load");
  await expect(button(page, "New puzzle")).toBeHidden();
});

test("the site works from file://", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/index.html").href);
  await win(page);
  await button(page, "Next level").click();
  await expect(page).toHaveURL(/level=both-ways/);
  await link(page, "Read the tutorial").click();
  await expect(page.locator("[data-figure=classic]")).toHaveText("2");
});

test("both Embed snippets work when pasted, and the script downloads", async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?start=11&target=13&swaps=off&dead-ends=12");
  await page.getByText("Embed", { exact: true }).click();
  const snippets = [];
  for (const form of ["script", "iframe"]) {
    await button(page, `Copy ${form} snippet`).click();
    await expect(page.locator(`#${form}-status`)).toHaveText("Copied.");
    snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download open-the-lock.js").click(),
  ]);
  expect(download.suggestedFilename()).toBe("open-the-lock.js");

  await host(html(snippets[0], ""));
  await expect(part(page, "optimal")).toHaveText("Optimal 4");
  await host(html(snippets[1].replace("<iframe", '<iframe sandbox="allow-scripts"'), ""));
  const frame = page.frameLocator("iframe");
  await win(frame);
  await expect(frame.getByRole("heading").or(frame.getByRole("link"))).toHaveCount(0);
});

test("without a clipboard, the snippet is selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("");
  await page.getByText("Embed", { exact: true }).click();
  await button(page, "Copy script snippet").click();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  expect(selected).toMatch(/^<script.*<\/open-the-lock>$/s);
});

test("the search view opens for the puzzle in hand", async ({ page }) => {
  await page.goto("?level=dead-end");
  await button(page, "Watch the search").click();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".status").first()).toContainText("route of 4 moves");
});

test.describe("for a Chinese reader", () => {
  test.use({ locale: "zh-CN" });

  test("every fixed text is translated, and a change of language is remembered", async ({
    page,
  }) => {
    await page.goto("");
    await expect(button(page, "提示")).toBeVisible();
    const texts = await page.locator("[data-text], #title, #tip").allTextContents();
    expect(texts.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([]);
    await button(page, "English").click();
    await page.reload();
    await expect(button(page, "Hint")).toBeVisible();
    await expect(button(page, "New puzzle")).toBeVisible();
  });
});

test("the tabs return to the level and the free puzzle last opened", async ({ page }) => {
  await page.goto("?start=1234&target=2144");
  await win(page);
  await button(page, "New puzzle").first().click();
  const dealt = page.url();
  await page.goto("?level=chain");
  await link(page, "Daily").click();
  await link(page, "Levels").click();
  await expect(page).toHaveURL(/level=chain$/);
  await link(page, "Free play").click();
  await expect(page).toHaveURL(dealt);
});

test("watching the search of an unsolved level counts as help", async ({ page }) => {
  await page.goto("?level=classic");
  await button(page, "Watch the search").click();
  await expect(page.locator("#search")).toBeFocused();
  await win(page);
  await expect(part(page, "message")).toContainText("Helped");
});

test.describe("on a short phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("help is on the first screen, and the way on stays in view", async ({ page }) => {
    await page.goto("?level=classic");
    await button(page, "Show solution").tap();
    await expect(part(page, "message")).toContainText("Swap dials 1 and 2");
    await expect(part(page, "message")).toBeInViewport({ ratio: 1 });
    await win(page);
    await page.evaluate(() => scrollTo(0, 400));
    await expect(button(page, "Next level")).toBeInViewport({ ratio: 1 });
  });
});

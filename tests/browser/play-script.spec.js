// dist/open-the-lock-play.js: the lock alone.

import { button, expect, html, lockOn, part, play, SCRIPT, stateOf, test } from "./support.js";

const PLAY = '<script src="/open-the-lock-play.js"></script>';
const LOCK = '<open-the-lock start="9796" target="8856" pins="1 3 4"></open-the-lock>';

test("it plays a whole game with help from Rust, in both languages, and asks for nothing more", async ({
  page,
  host,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await host(html(LOCK, PLAY));
  await button(page, "Hint").click();
  await play(page, (await lockOn(page).evaluate((lock) => lock.hint().moves)).join(" "));
  await expect(part(page, "message")).toContainText("6 moves");
  expect(await stateOf(page)).toMatchObject({ solved: true, optimal: 6 });
  await lockOn(page).evaluate((lock) => Object.assign(lock, { lang: "zh", pins: "9" }).ready);
  await expect(part(page, "error")).toHaveText("销钉“9”须是 1 到 4 之间的拨轮。");
  expect(requests.filter((path) => path !== "/favicon.ico")).toEqual([
    "/",
    "/open-the-lock-play.js",
  ]);
  const others = () => [typeof OpenTheLock, typeof customElements.get("open-the-lock-search")];
  expect(await page.evaluate(others)).toEqual(["undefined", "undefined"]);
});

test("it shares a page with the whole script, in either order", async ({ page, host }) => {
  for (const scripts of [PLAY + SCRIPT, SCRIPT + PLAY]) {
    await host(html("<open-the-lock-search></open-the-lock-search>", scripts));
    await expect(page.getByRole("slider")).toBeVisible();
    const moves = await page.evaluate(async () => {
      await OpenTheLock.init();
      const lock = document.body.appendChild(document.createElement("open-the-lock"));
      lock.play("S1");
      return lock.state.moves;
    });
    expect(moves).toEqual(["S1"]);
    await play(page, "U3");
    expect(await stateOf(page)).toMatchObject({ solved: true });
  }
});

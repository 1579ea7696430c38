// Playing <open-the-lock> by mouse, touch and keyboard.

import {
  button,
  controlFor,
  dial,
  expect,
  html,
  lockOn,
  PHONE,
  part,
  play,
  stateOf,
  test,
} from "./support.js";

const LOCK = html('<open-the-lock start="1234" target="2144"></open-the-lock>');

async function followHints(page, press) {
  while (!(await stateOf(page)).solved) {
    await press(button(page, "Hint"));
    await press(page.locator(".hinted"));
  }
}

for (const [start, target, optimal] of [
  ["1234", "2144", 2],
  ["1111", "9999", 4],
]) {
  test(`following hints opens ${start} to ${target} in ${optimal}`, async ({ page }) => {
    await page.goto(`?start=${start}&target=${target}`);
    await expect(part(page, "optimal")).toHaveText(`Optimal ${optimal}`);
    await followHints(page, (control) => control.click());
    await expect(part(page, "moves")).toHaveText(`Moves ${optimal}`);
    await expect(part(page, "message")).toContainText("the optimal count! Helped by hints.");
  });
}

test("a win by mouse compares the counts, opens the shackle and offers a clean retry", async ({
  page,
  host,
}) => {
  await host(LOCK);
  const shut = await part(page, "shackle").boundingBox();
  await button(page, "Hint").click();
  await play(page, "U1 D2 U3");
  await expect(part(page, "message")).toContainText(
    "Opened in 3 moves, 1 more than the optimal 2.",
  );
  await expect
    .poll(async () => (await part(page, "shackle").boundingBox()).y)
    .toBeLessThan(shut.y - 10);
  await play(page, "U1");
  expect(await stateOf(page)).toMatchObject({ solved: true, moves: ["U1", "D2", "U3"] });
  await button(page, "Try again").click();
  expect(await stateOf(page)).toMatchObject({ code: "1234", moves: [], hintsUsed: 0 });
  await expect(dial(page, 1)).toBeFocused();
});

test("a hint is exact after a detour, and says what is still within reach", async ({
  page,
  host,
}) => {
  await host(LOCK);
  await button(page, "Hint").click();
  await expect(part(page, "message")).toHaveText(
    /Swap dials 1 and 2; 2 moves remain. It cuts the turns left from 3 to 1. The optimal 2 is still within reach./,
  );
  await play(page, "D4 D4");
  await expect(part(page, "message")).not.toContainText("remain");
  await expect(page.locator(".hinted")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(part(page, "message")).toContainText("out of reach; the best from here is 6 in all");
  await followHints(page, (control) => control.click());
  expect((await stateOf(page)).moves).toHaveLength(6);
});

test("a hint explains wrapping, a swap that saves nothing yet, and a way round a dead end", async ({
  page,
}) => {
  for (const [query, reason] of [
    ["start=19&target=11&swaps=off", "Wrapping round"],
    ["start=875&target=498", "sets up a later move"],
    ["start=33&target=35&swaps=off&dead-ends=34", "round the dead ends"],
  ]) {
    await page.goto(`?${query}`);
    await button(page, "Hint").click();
    await expect(part(page, "message")).toContainText(reason);
  }
});

test("a whole game by keyboard alone, with a detour, undo and hints", async ({ page, host }) => {
  await host(LOCK);
  await stateOf(page);
  const keys = async (list) => {
    for (const key of list.split(" ")) await page.keyboard.press(key);
  };
  await keys("Tab ArrowDown");
  await expect(dial(page, 1)).toHaveAttribute("aria-valuenow", "9");
  await expect(page.getByRole("status")).toHaveText("Turn dial 1 down: 9 2 3 4. 1 move made.");
  await keys(
    "Shift+ArrowLeft ArrowLeft Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight",
  );
  expect(await stateOf(page)).toMatchObject({ code: "2349", moves: ["D1", "S1", "S2", "S3"] });
  await expect(dial(page, 4)).toBeFocused();
  await keys("r u u y");
  expect((await stateOf(page)).code).toBe("2349");
  const left = await page.evaluate(() => OpenTheLock.distance("2349", "2144"));

  while (!(await stateOf(page)).solved) {
    await keys("h");
    const [, kind, number, way] = (await page.getByRole("status").textContent()).match(
      /(Swap|Turn) dials? (\d) (\w+)/,
    );
    await keys(`${"ArrowLeft ".repeat(3)}${"ArrowRight ".repeat(number - 1)}`.trim());
    await keys(kind === "Swap" ? "Shift+ArrowRight" : way === "up" ? "ArrowUp" : "ArrowDown");
  }
  expect((await stateOf(page)).moves).toHaveLength(4 + left);
  await expect(page.getByRole("status")).toContainText("Opened in");
  await expect(lockOn(page)).toBeFocused();
});

test("a held key is one move, and a burst of keys loses none to the animation", async ({
  page,
  host,
}) => {
  await host(LOCK);
  await stateOf(page);
  await dial(page, 1).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  expect((await stateOf(page)).moves).toHaveLength(1);
  for (let press = 0; press < 18; press++) await page.keyboard.press("ArrowUp");
  expect(await stateOf(page)).toMatchObject({ code: "2234", moves: Array(19).fill("U1") });
});

test("drums roll and swapped dials cross, unless motion is reduced", async ({ page, host }) => {
  await host(LOCK);
  await stateOf(page);
  const moving = (move) =>
    lockOn(page).evaluate((lock, move) => {
      for (const animation of lock.shadowRoot.getAnimations()) animation.finish();
      lock.play(move);
      return lock.shadowRoot.getAnimations().map(({ effect }) => effect.target.className);
    }, move);
  expect(await moving("U4")).toEqual(["strip"]);
  expect(await moving("S2")).toEqual(["drum", "drum"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect([...(await moving("U4")), ...(await moving("S2"))]).toEqual([]);
});

test("each drum shows its neighbours, and a match has a tick", async ({ page }) => {
  await page.goto("?start=19&target=29");
  await expect(page.getByRole("spinbutton")).toHaveText(["219", "198"]);
  await expect(part(page, "target").locator("svg:visible")).toHaveCount(1);
  await expect(dial(page, 2)).toHaveAttribute("aria-valuetext", "9, matches the target");
});

test("the wheel scrolls the page and turns nothing", async ({ page, host }) => {
  await host(html('<open-the-lock></open-the-lock><div style="height:3000px"></div>'));
  await dial(page, 1).click();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await stateOf(page)).moves).toEqual([]);
});

test("Show solution lists the route from here, steps, follows a detour and plays", async ({
  page,
  host,
}) => {
  await host(LOCK);
  await play(page, "U4");
  await button(page, "Show solution").click();
  const rows = part(page, "solution").getByRole("listitem");
  await expect(rows).toHaveText([
    "1 Swap dials 1 and 2 2135",
    "2 Turn dial 3 up 2145",
    "3 Turn dial 4 down 2144",
  ]);
  await button(page, "Step").click();
  await expect(rows.nth(1)).toHaveAttribute("aria-current", "step");
  await play(page, "U1");
  await expect(rows.first()).toHaveText("1 Turn dial 1 down 2135");
  await button(page, "Play").click();
  await expect(part(page, "message")).toContainText(
    "Opened in 6 moves, 4 more than the optimal 2. Helped",
  );
});

test("the review judges each move, names the first slip and retries from it", async ({
  page,
  host,
}) => {
  await host(LOCK);
  await play(page, "U3 U4 D4 U1 D2");
  const review = part(page, "review");
  await expect(review.locator("em")).toHaveText(["best", "backward", "best", "wasted", "best"]);
  await expect(review).toContainText(
    "first slip was move 2: “Turn dial 4 up”. “Swap dials 1 and 2” was better.",
  );
  await expect(review.locator("figcaption")).toContainText("1 swap and 1 turn");
  await expect(review.locator("figure path")).toHaveCount(4);
  await button(page, "Retry from move 2").click();
  expect(await stateOf(page)).toMatchObject({ moves: ["U3"], hintsUsed: 1 });
  await play(page, "S1");
  await expect(review).toContainText("Every move was on a shortest route.");
});

test('hints="off" hides all help, and gives the H key back', async ({ page, host }) => {
  await host(html('<open-the-lock hints="off"></open-the-lock>'));
  await dial(page, 1).press("h");
  await play(page, "S1 U3");
  await expect(button(page, "Hint").or(button(page, "Show solution"))).toHaveCount(0);
  await expect(part(page, "review")).toBeHidden();
  expect(await stateOf(page)).toMatchObject({ solved: true, hintsUsed: 0 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by touch, following hints after a detour", async ({ page }) => {
    await page.goto("?start=1234&target=2144");
    await stateOf(page);
    for (let tap = 0; tap < 2; tap++) await controlFor(page, "U4").tap();
    await followHints(page, (control) => control.tap());
    expect((await stateOf(page)).moves).toHaveLength(6);
    await expect(controlFor(page, "U4")).toHaveCSS("touch-action", "manipulation");
  });

  test("one swipe is one move, however long", async ({ page, context }) => {
    await page.goto("?start=1234&target=9999");
    await stateOf(page);
    const device = await context.newCDPSession(page);
    const { x, y, width, height } = await dial(page, 2).boundingBox();
    for (const [across, down] of [
      [0, 150],
      [0, -30],
      [90, 10],
      [2, 2],
    ]) {
      for (const [type, share] of [
        ["touchStart", 0],
        ["touchMove", 0.5],
        ["touchMove", 1],
      ]) {
        const touchPoints = [
          { x: x + width / 2 + across * share, y: y + height / 2 + down * share },
        ];
        await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await lockOn(page).evaluate((lock) =>
        Promise.all(lock.shadowRoot.getAnimations().map(({ finished }) => finished)),
      );
    }
    expect((await stateOf(page)).moves).toEqual(["U2", "D2", "S2"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

// The keyboard, the mouse and the finger on <open-the-lock>.

import { fingerOn, movesOf, pressKeys, showLock, stillness } from "./lock-support.js";
import { controlFor, dial, expect, lockOn, PHONE, part, stateOf, test } from "./support.js";

const LONG_PAGE = { after: '<div style="height:3000px"></div>' };
const scrolled = (page) => page.evaluate(() => scrollY);

test("a whole game by keyboard alone, with a detour, undo and hints", async ({ page, host }) => {
  await showLock({ page, host });
  await pressKeys(page, "Tab ArrowDown");
  await expect(dial(page, 1)).toHaveAttribute("aria-valuenow", "9");
  await expect(page.getByRole("status")).toHaveText("Turn dial 1 down: 9 2 3 4. 1 move made.");
  await pressKeys(page, `Shift+ArrowLeft ArrowLeft${" Shift+ArrowRight".repeat(4)}`);
  expect(await stateOf(page)).toMatchObject({ code: "2349", moves: ["D1", "S1", "S2", "S3"] });
  await expect(dial(page, 4)).toBeFocused();
  await pressKeys(page, "r u u y h h");
  expect((await stateOf(page)).code).toBe("2349");
  const left = await page.evaluate(() => OpenTheLock.distance("2349", "2144"));

  while (!(await stateOf(page)).solved) {
    await pressKeys(page, "h");
    const [, kind, number, way] = (await page.getByRole("status").textContent()).match(
      /(Swap|Turn) dials? (\d) (\w+)/,
    );
    const key = kind === "Swap" ? "Shift+ArrowRight" : way === "up" ? "ArrowUp" : "ArrowDown";
    await pressKeys(page, `Home ${"ArrowRight ".repeat(number - 1)}${key}`);
  }
  expect((await stateOf(page)).moves).toHaveLength(4 + left);
  await expect(page.getByRole("status")).toContainText("Opened in");
  await expect(lockOn(page)).toBeFocused();
});

test("keys work on any layout, with Ctrl or Cmd, and on a dial that lacks the focus", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, "", LONG_PAGE);
  const send = (number, key, code) => dial(page, number).dispatchEvent("keydown", { key, code });
  await send(3, "ArrowUp");
  await dial(page, 2).press("End");
  await pressKeys(page, "ArrowUp Home ArrowDown");
  expect([await movesOf(page), await scrolled(page)]).toEqual(["U3 U4 D1", 0]);

  await pressKeys(page, "Control+z Meta+z Control+Shift+z");
  expect(await movesOf(page)).toBe("U3 U4");
  await send(1, "г", "KeyU");
  expect(await movesOf(page)).toBe("U3");
  // On a German layout, Y is where Z is elsewhere.
  await send(1, "y", "KeyZ");
  expect(await movesOf(page)).toBe("U3 U4");
});

test("a held key is one move, and a burst of keys loses none to the animation", async ({
  page,
  host,
}) => {
  await showLock({ page, host });
  await dial(page, 1).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  expect(await movesOf(page)).toBe("U1");
  for (let press = 0; press < 18; press++) await page.keyboard.press("ArrowUp");
  expect(await stateOf(page)).toMatchObject({ code: "2234", moves: Array(19).fill("U1") });
});

test("drums roll and swapped dials cross, unless motion is reduced", async ({ page, host }) => {
  await showLock({ page, host });
  const moving = (moves) =>
    lockOn(page).evaluate((lock, moves) => {
      for (const animation of lock.shadowRoot.getAnimations()) animation.finish();
      for (const move of moves.split(" ")) lock.play(move);
      return lock.shadowRoot.getAnimations().map(({ effect }) => effect.target.className);
    }, moves);
  expect(await moving("U4")).toEqual(["strip"]);
  expect(await moving("S2")).toEqual(["drum", "drum"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() => Object.assign(lock, { history: { actions: [] } }).state);
  expect(await moving("S1 U3")).toEqual([]);
});

test("the wheel scrolls the page and turns nothing", async ({ page, host }) => {
  await showLock({ page, host }, "", LONG_PAGE);
  await dial(page, 1).click();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  expect(await movesOf(page)).toBe("");
});

test("drums follow the pointer, geared ones together, and snap back if it returns", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, 'start="1234" target="9999" gears="2-3" pins="4"');
  const places = () =>
    page
      .locator(".strip")
      .evaluateAll((all) => all.map((strip) => strip.getBoundingClientRect().toJSON()));
  const rest = await places();
  const offsets = async () =>
    (await places()).map(({ x, y }, at) => [x - rest[at].x, y - rest[at].y].map(Math.round).join());
  const pull = async (number, across, down) => {
    const { x, width, y, height } = rest[number - 1];
    await page.mouse.move(x + width / 2 + across, y + height / 2 + down);
  };
  const grab = (number) => pull(number, 0, 0).then(() => page.mouse.down());

  await grab(2);
  await pull(2, 0, 20);
  expect(await offsets()).toEqual(["0,0", "0,20", "0,20", "0,0"]);
  await pull(2, -30, 0);
  expect(await offsets()).toEqual(["30,0", "-30,0", "0,0", "0,0"]);
  await pull(2, 0, 4);
  await page.mouse.up();
  await stillness(page);
  expect(await offsets()).toEqual(Array(4).fill("0,0"));

  await grab(4);
  await pull(4, 0, 25);
  expect((await offsets())[3]).toBe("0,3");
  await page.mouse.up();
  await expect(part(page, "message")).toContainText("Dial 4 is pinned");
  expect(await movesOf(page)).toBe("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a thumb scrolls until the lock is tapped; then one swipe or tap is one move", async ({
    page,
    host,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await showLock({ page, host }, 'start="1234" target="9999"', LONG_PAGE);
    const finger = await fingerOn(page);
    await finger.down(dial(page, 2));
    // The last few points hold still, so that the page does not coast on.
    for (const down of [-30, -60, -60, -60]) await finger.moveBy(0, down);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await finger.lift();
    expect(await movesOf(page)).toBe("");

    await showLock({ page, host }, 'start="1234" target="9999"', LONG_PAGE);
    await dial(page, 2).tap();
    const before = await scrolled(page);
    for (const [across, down] of [
      [0, 150],
      [0, -30],
      [90, 10],
      [2, 2],
    ]) {
      await finger.swipe(dial(page, 2), across, down);
    }
    for (const digit of ["first", "last"]) {
      await finger.down(dial(page, 4).locator("span")[digit]());
      await finger.lift();
    }
    await expect.poll(() => movesOf(page)).toBe("U2 D2 S2 U4 D4");
    expect(await scrolled(page)).toBe(before);
    await expect(controlFor(page, "U4")).toHaveCSS("touch-action", "manipulation");

    // The dragged drum passes in front of its neighbour, even one that has the focus.
    await dial(page, 2).focus();
    await finger.down(dial(page, 1));
    await finger.moveBy(30, 0);
    await expect(dial(page, 1)).not.toHaveCSS("translate", "none");
    const isInFront = await dial(page, 1).evaluate((drum) => {
      const { x, y, width, height } = drum.getBoundingClientRect();
      return drum.contains(drum.getRootNode().elementFromPoint(x + width / 2, y + height / 4));
    });
    expect(isInFront).toBe(true);
  });
});

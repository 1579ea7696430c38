// The moment in which the lock opens, and what a newcomer meets first.

import { fingerOn, heightOf, movesOf, playAll, showLock, stillness } from "./lock-support.js";
import { open, tip, title } from "./page-support.js";
import {
  button,
  controlFor,
  dial,
  expect,
  heardTypes,
  lockOn,
  PHONE,
  part,
  recordEvents,
  stateOf,
  test,
} from "./support.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

const opening = (page) => page.locator(".opening");

/** Holds the next opening at its first frame, so that a slow machine cannot let it end. */
function holdOpening(page) {
  return lockOn(page).evaluate((lock) => {
    const pause = () => {
      for (const animation of lock.shadowRoot.getAnimations()) animation.pause();
    };
    lock.addEventListener("lock-solved", pause, { once: true });
  });
}

/** When each named animation begins, in milliseconds, for each thing that it moves. */
function startTimes(page) {
  return lockOn(page).evaluate(({ shadowRoot }) => {
    const times = {};
    for (const { animationName, effect } of shadowRoot.getAnimations()) {
      times[animationName] = [...(times[animationName] ?? []), effect.getTiming().delay];
    }
    return times;
  });
}

test("drums, shackle and stars move in turn, and the review waits, but events do not", async ({
  page,
  host,
}) => {
  await recordEvents(page);
  await showLock({ page, host });
  const shut = await part(page, "shackle").boundingBox();
  await holdOpening(page);
  await playAll(page, "S1 U3");
  expect(await heardTypes(page)).toEqual(["lock-move", "lock-move", "lock-solved"]);
  const { settle, spring, swing, land } = await startTimes(page);
  const times = [...settle, ...spring, ...swing, ...land];
  expect(times).toEqual([...new Set(times)].sort((a, b) => a - b));
  expect([settle.length, land.length]).toEqual([4, 3]);
  expect(await heightOf(page)).toBe(480);

  await lockOn(page).evaluate(({ shadowRoot }) => {
    for (const animation of shadowRoot.getAnimations()) animation.play();
  });
  await expect(part(page, "review")).toBeVisible();
  await expect(page.locator(".review figure svg")).toHaveCSS("animation-name", "draw");
  await stillness(page);
  const swung = await part(page, "shackle").boundingBox();
  expect(swung.x).toBeGreaterThan(shut.x + shut.width / 2);
  await expect(page.locator(".tools button:visible")).toHaveText(["Undo", "Review"]);
});

test("a stored win, and a win under reduced motion, are shown at once", async ({ page, host }) => {
  await showLock({ page, host });
  const movingAfter = (moves) =>
    lockOn(page).evaluate((lock, moves) => {
      lock.history = { actions: ["S1", "U3"].slice(0, 2 - moves.length) };
      for (const move of moves) lock.play(move);
      return [lock.state.solved, lock.shadowRoot.getAnimations().length];
    }, moves);
  expect(await movingAfter([])).toEqual([true, 0]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await movingAfter(["U3"])).toEqual([true, 0]);
  await expect(part(page, "review")).toBeVisible();
});

test("a tap or a key skips the opening, and does nothing else", async ({ page }) => {
  await page.goto("?level=first-swap");
  await stateOf(page);
  const tapNext = async () => {
    const { x, y, width, height } = await page.locator("#next").boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  const keys = ["Enter", "r"].map((key) => () => page.keyboard.press(key));
  for (const skip of [tapNext, ...keys]) {
    await lockOn(page).evaluate((lock) => lock.undo());
    await holdOpening(page);
    await controlFor(page, "S1").click();
    await expect(opening(page)).toHaveCount(1);
    await skip();
    await expect(opening(page)).toHaveCount(0);
    await expect(part(page, "review")).toBeVisible();
    expect(await movesOf(page)).toBe("S1");
  }
  await page.keyboard.press("Enter");
  await expect(title(page)).toContainText("The classic");
});

test("level 1 can be won by doing what its tip says, and a tap on a digit explains itself", async ({
  page,
}) => {
  await page.goto("");
  await expect(tip(page)).toContainText("Tap the arrow above it, or pull the 4 down");
  await dial(page, 3).tap();
  await expect(part(page, "message")).toContainText("To turn the 3, use its arrows");
  const finger = await fingerOn(page);
  await finger.down(dial(page, 3).getByText("4"));
  for (const down of [20, 40]) await finger.moveBy(0, down);
  await finger.lift();
  await expect.poll(() => movesOf(page)).toBe("U3");
  // The click that ends a winning tap on a drum does not skip the opening.
  await stillness(page);
  await holdOpening(page);
  await finger.down(dial(page, 3).getByText("5"));
  await finger.lift();
  await expect(part(page, "message")).toContainText("Opened in 2 moves");
  await expect(opening(page)).toHaveCount(1);
});

test("from any link, the first lock states its goal and its controls, and only a vault is a door", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-12-31T12:00Z");
  for (const [query, words] of [
    ["vault=2026-12-29&beat=9", /Match the target.*Arrows turn.*⇄ swaps.*(pinned|Geared)/],
    ["daily", /Match the target.*Arrows turn.*⇄ swaps/],
    ["level=last-door", /Match the target.*Arrows turn.*⇄ swaps.*pinned.*Geared.*dead ends/],
    ["level=crab", /Reach the tick.*Tap.*pinned.*dead ends.*ring is a swap/],
    ["start=12&target=34&swaps=off", /Match the target.*Arrows turn a dial\.$/],
  ]) {
    await page.goto(`?${query}`);
    await expect(part(page, "message")).toHaveText(words);
    await expect(part(page, "message")).toBeInViewport({ ratio: 1 });
    expect(await heightOf(page), query).toBe(480);
    const { width, height } = await part(page, "shackle").boundingBox();
    expect(Math.abs(width - height) < 1, "a wheel").toBe(query.startsWith("vault"));
  }
  await open(page);
  await expect(part(page, "message")).not.toContainText("Arrows");
});

test("on a short phone the tabs stand in the masthead, and the goal is in view", async ({
  page,
}) => {
  for (const [width, height, share] of [
    [360, 564, 1],
    [320, 568, 0.7],
    [568, 320, 1],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto("?vault=2026-12-29");
    await expect(part(page, "message")).toContainText("Match the target");
    await expect(part(page, "message")).toBeInViewport({ ratio: share });
    const tabs = await page.locator("#tabs").boundingBox();
    expect(tabs.y + tabs.height).toBeLessThanOrEqual(
      (await page.locator("#brief").boundingBox()).y,
    );
  }
});

test("on the smallest phone, Show solution brings its buttons into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("?level=classic");
  await button(page, "Hint").click();
  await button(page, "Show solution").click();
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await expect(dial(page, 1)).toBeInViewport({ ratio: 1 });
});

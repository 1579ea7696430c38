// A double tap or a held key is one action, except on the buttons that are meant to be pressed fast.

import { nextButton, open } from "./page-support.js";
import { search, stateOf as searchState } from "./search-support.js";
import {
  button,
  controlFor,
  dial,
  expect,
  frames,
  html,
  link,
  PHONE,
  part,
  play,
  stateOf,
  test,
} from "./support.js";

async function holdEnter(page, control) {
  await control.focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

const outwaitLastPress = (page) => page.waitForTimeout(600);

/** The four events carry their own times, so a slow machine cannot part them. */
async function sendDouble(page, control, command, eventsAt) {
  await control.scrollIntoViewIfNeeded();
  await outwaitLastPress(page);
  const { x, y, width, height } = await control.boundingBox();
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000 - 0.15;
  for (const [index, event] of eventsAt({ x: x + width / 2, y: y + height / 2 }).entries()) {
    await device.send(command, { ...event, timestamp: began + index * 0.05 });
  }
}

function doubleTap(page, control) {
  return sendDouble(page, control, "Input.dispatchTouchEvent", (finger) =>
    [1, 2].flatMap(() => [
      { type: "touchStart", touchPoints: [finger] },
      { type: "touchEnd", touchPoints: [] },
    ]),
  );
}

function doubleClick(page, control) {
  return sendDouble(page, control, "Input.dispatchMouseEvent", (spot) =>
    [1, 2].flatMap((clickCount) =>
      ["mousePressed", "mouseReleased"].map((type) => ({
        type,
        ...spot,
        button: "left",
        clickCount,
      })),
    ),
  );
}

test.use({ ...PHONE, pressesAreSpaced: false });

for (const [name, pressTwice, repeats] of [
  ["a double tap", doubleTap, 2],
  ["a double click", doubleClick, 2],
  ["a held Enter", holdEnter, 4],
]) {
  test(`${name} is one action in a quiz, on Hint and on a swap, but repeats a step`, async ({
    page,
    host,
  }) => {
    await host(search('start="27" target="65" algorithm="bfs" step="1" quiz questions="2"'));
    await page.locator(".choices button").first().click();
    await pressTwice(page, button(page, "Next question"));
    await expect(page.locator(".question")).toContainText("Question 2 of 2");
    expect((await searchState(page)).quiz.asked).toBe(1);
    await pressTwice(page, button(page, "Check"));
    await expect(page.locator(".question")).toContainText("Your score");

    await page.evaluate(() => Object.assign(widget, { quiz: false, step: 0 }).ready);
    await pressTwice(page, button(page, "Next code"));
    await expect.poll(async () => (await searchState(page)).step).toBe(repeats);

    await host(html('<open-the-lock start="1111" target="5555"></open-the-lock>'));
    await pressTwice(page, button(page, "Hint"));
    await pressTwice(page, controlFor(page, "U1"));
    await expect.poll(async () => (await stateOf(page)).moves).toHaveLength(repeats);
    await pressTwice(page, button(page, "Undo"));
    await expect.poll(() => stateOf(page)).toMatchObject({ moves: [], hintsUsed: 1 });
    // A second swap would only undo the first, and cost a move.
    await pressTwice(page, controlFor(page, "S1"));
    await frames(page);
    expect((await stateOf(page)).moves).toEqual(["S1"]);
  });
}

test("a double tap on a target draws its thread, and does not take it away again", async ({
  page,
  host,
}) => {
  await host(html('<open-the-lock start="1111" target="5555"></open-the-lock>'));
  for (const place of [1, 2]) {
    await outwaitLastPress(page);
    await dial(page, place).tap();
    await doubleTap(page, part(page, "target").nth(place));
    await frames(page);
    await expect(page.locator(".thread")).toHaveCount(place);
  }
});

test("a second tap does not reach the page's own link, when that moves under the finger", async ({
  page,
  host,
}) => {
  const anchor = '<a href="#reached" style="display: block; height: 900px">Link</a>';
  await host(search('algorithm="bfs"', anchor));
  await searchState(page);
  await page.evaluate(() => widget.addEventListener("lock-step", () => (widget.hidden = true)));
  await doubleTap(page, button(page, "Next code"));
  await expect(page.locator("#widget")).toBeHidden();
  await frames(page);
  expect(page.url()).not.toContain("#reached");
});

test("a double click that skips the lock's opening presses no button that then appears", async ({
  page,
  host,
}) => {
  await host(html('<open-the-lock id="lock"></open-the-lock>'));
  await stateOf(page);
  await page.evaluate(() => {
    for (const move of ["U1", "D1", "S1", "U3"]) lock.play(move);
    for (const animation of lock.shadowRoot.getAnimations()) animation.pause();
  });
  await button(page, "Try for 2").dblclick({ force: true });
  expect((await stateOf(page)).solved).toBe(true);
  await outwaitLastPress(page);
  await button(page, "Try for 2").click();
  expect((await stateOf(page)).solved).toBe(false);
});

test("a double click on Next, a tile or New puzzle is one action", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("?level=classic");
  await open(page);
  const tile = page.locator("#chapters [open] a").last();
  for (const control of [
    nextButton(page),
    tile,
    link(page, "Free play"),
    button(page, "New puzzle"),
  ]) {
    await control.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await doubleClick(page, control);
    expect(await stateOf(page)).toMatchObject({ moves: [], hintsUsed: 0 });
    await expect(page.locator(".picked")).toHaveCount(0);
  }
});

test("a double click on Retry brings the lock into view, and does nothing else", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("?level=classic");
  await play(page, "U1 D1");
  await open(page);
  await button(page, "Show me").press("Enter");
  const retry = page.getByRole("button", { name: /^Retry from move 1/ });
  await expect(retry).toBeInViewport({ ratio: 1 });
  await retry.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => clicks++);
  });
  await doubleClick(page, retry);
  await expect(part(page, "body")).toBeInViewport({ ratio: 1 });
  expect(await stateOf(page)).toMatchObject({ code: "1234", moves: [] });
  expect(await page.evaluate(() => clicks)).toBe(1);
});

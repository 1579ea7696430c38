// Helpers for the specs of <open-the-lock>.

import { button, expect, html, lockOn, stateOf } from "./support.js";

/** Each has exactly one shortest route, of six moves. */
export const PINNED = 'start="9796" target="8856" pins="1 3 4"';
export const GEARED = 'start="9266" target="6884" gears="2-3"';
export const MAZE = 'start="22" target="67" dead-ends="12 13 23 31 32 33 56 57 66 68 77"';

/** A page that holds one lock, as `window.lock`. */
export async function showLock({ page, host }, attributes = "", { inside = "", after = "" } = {}) {
  await host(html(`<open-the-lock id="lock" ${attributes}>${inside}</open-the-lock>${after}`));
  await stateOf(page);
}

/** Puts another lock in the first one's place, which is quicker than loading a page. */
export function replaceLock(page, attributes) {
  return page.evaluate((attributes) => {
    lock.outerHTML = `<open-the-lock id="lock" ${attributes}></open-the-lock>`;
    return lock.ready;
  }, attributes);
}

export const movesOf = async (page) => (await stateOf(page)).moves.join(" ");
export const heightOf = (page) => lockOn(page).evaluate((lock) => lock.offsetHeight);

export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Plays from script, for a test that is about what follows. */
export function playAll(page, moves) {
  return lockOn(page).evaluate((lock, moves) => {
    for (const move of moves.split(" ")) lock.play(move);
  }, moves);
}

/** Presses Hint until a control is lit, and then that control, until the lock opens. */
export async function followHints(page, press) {
  const lit = page.locator(".hinted");
  while (!(await stateOf(page)).solved) {
    while (!(await lit.count())) await press(button(page, "Hint"));
    await press(lit);
  }
}

export async function stillness(page) {
  const moving = () => lockOn(page).evaluate((lock) => lock.shadowRoot.getAnimations().length);
  await expect.poll(moving, { intervals: [50] }).toBe(0);
}

/** A finger on the screen. `down` takes a locator and how far down it to land, from 0 to 1. */
export async function fingerOn(page) {
  const device = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  let origin;
  const finger = {
    async down(target, share = 0.5) {
      const { x, y, width, height } = await target.boundingBox();
      origin = { x: x + width / 2, y: y + height * share };
      await send("touchStart", origin);
    },
    moveBy: (across, down) => send("touchMove", { x: origin.x + across, y: origin.y + down }),
    lift: () => send("touchEnd"),
    async swipe(target, across, down) {
      await finger.down(target);
      for (const share of [0.5, 1]) await finger.moveBy(across * share, down * share);
      await finger.lift();
    },
  };
  return finger;
}

// What a reader does. Input goes through the browser's own mouse and keyboard, never a method.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../../scripts/lib/shell.js";
import { eventually } from "./project.js";

/** Each control is scrolled to the middle, so two quicker clicks could count as a double click. */
const PAUSE_MS = 450;

/** Waits until `read`, run in the page, gives `expected`. */
export function expectPage(browser, read, expected) {
  return eventually(async () => assert.deepEqual(await browser.evaluate(read), expected));
}

export function expectCode(browser, code) {
  return expectPage(browser, () => document.querySelector("open-the-lock").state.code, code);
}

/** Clicks the button or dial called `name`, in the first widget that has one. */
export async function clickControl(browser, name) {
  await sleep(PAUSE_MS);
  const { x, y } = await eventually(() =>
    browser.evaluate((wanted) => {
      const control = [...document.querySelectorAll("open-the-lock, open-the-lock-search")]
        .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("button, [role=spinbutton]")])
        .find((each) => (each.getAttribute("aria-label") ?? each.textContent) === wanted);
      if (!control) throw new Error(`there is no control called "${wanted}"`);
      if (control.getAnimations().length) throw new Error(`"${wanted}" is still moving`);
      control.scrollIntoView({ block: "center", behavior: "instant" });
      const { left, top, width, height } = control.getBoundingClientRect();
      return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    }, name),
  );
  await browser.click(x, y);
}

/** Clicks the control for each of moves such as `S1` and `U3`. */
export async function clickMoves(browser, moves) {
  const count = () => document.querySelector("open-the-lock").state.moves.length;
  for (const [kind, place] of moves) {
    const before = await browser.evaluate(count);
    const turn = `Dial ${place} ${kind === "U" ? "up" : "down"}`;
    await clickControl(browser, kind === "S" ? `Swap dials ${place} and ${+place + 1}` : turn);
    await expectPage(browser, count, before + 1);
  }
}

/** Opens 5289 to 2571, the lock on every test site, with a wrong move or two on the way. */
export async function playGame(browser) {
  const click = (name) => () => clickControl(browser, name);
  const press =
    (...keys) =>
    () =>
      browser.press(...keys);
  const steps = [
    [click("Dial 1 up"), "6289"],
    [click("Undo"), "5289"],
    [click("Swap dials 1 and 2"), "2589"],
    [click("Dial 4"), "2589"],
    [press("ArrowLeft"), "2589"],
    [press("Shift", "ArrowRight"), "2598"],
    [press("u"), "2589"],
    [press("ArrowLeft"), "2589"],
    [press("ArrowDown"), "2579"],
    [press("ArrowRight"), "2579"],
    [press("ArrowUp"), "2571"],
  ];
  await expectCode(browser, "5289");
  for (const [act, code] of steps) {
    await act();
    await expectCode(browser, code);
  }
  const outcome = () => {
    const { state, shadowRoot } = document.querySelector("open-the-lock");
    return [state.solved, state.moves, shadowRoot.querySelector("[part=message] b").textContent];
  };
  const won = "Opened in 3 moves, the optimal count!";
  await expectPage(browser, outcome, [true, ["S1", "D3", "U4"], won]);
  // The review comes a moment later, and changes the lock's size.
  const hasReview = () =>
    document.querySelector("open-the-lock").shadowRoot.querySelector("[part=review]").offsetHeight >
    0;
  await expectPage(browser, hasReview, true);
}

/** Leaves a picture in test-results/hosts, to be looked at. */
export async function saveScreenshot(browser, name) {
  const dir = join(root, "test-results", "hosts");
  mkdirSync(dir, { recursive: true });
  const moving = () =>
    document.querySelector("open-the-lock, open-the-lock-search").shadowRoot.getAnimations().length;
  await expectPage(browser, moving, 0);
  // WebKit photographs its last painted frame, which may be behind the DOM.
  await browser.evaluate(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  writeFileSync(join(dir, `${name}.png`), await browser.screenshot());
}

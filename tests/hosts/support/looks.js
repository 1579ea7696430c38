// Whether the widgets look at home on a page: its colours, and within its bounds.

import assert from "node:assert/strict";
import { saveScreenshot } from "./play.js";
import { eventually } from "./project.js";

/** Runs in the page. Brightness goes from 0 to 1. */
async function measure(tag, container) {
  const widget = document.querySelector(tag);
  await widget.ready;
  const frame = widget.shadowRoot.querySelector("[part=frame]");
  const pen = document.createElement("canvas").getContext("2d");
  const brightness = (colour) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    return alpha ? (red + green + blue) / 765 : null;
  };
  const { backgroundColor, color } = getComputedStyle(frame);
  const [box, room] = [frame, widget.closest(container)].map((each) =>
    each.getBoundingClientRect().toJSON(),
  );
  const root = document.documentElement;
  const overflow = [frame, root].map((each) => each.scrollWidth - each.clientWidth);
  const [paper, ink] = [backgroundColor, color].map(brightness);
  return { paper, ink, box, room, overflow, screen: innerWidth };
}

/** The widget called `tag` has the page's `theme`, and lies within the selector `container`. */
export function expectAtHome(browser, tag, { theme, container }) {
  return eventually(async () => {
    const { paper, ink, box, room, overflow, screen } = await browser.evaluate(
      measure,
      tag,
      container,
    );
    const [darker, lighter] = theme === "dark" ? [paper, ink] : [ink, paper];
    assert.ok(paper !== null && darker < 0.35 && lighter > 0.7, `${tag} is not ${theme}`);
    assert.ok(box.width >= 280 && box.height >= 200, `${tag} is squashed`);
    assert.ok(
      box.left >= room.left - 1 && box.right <= room.right + 1 && box.bottom <= room.bottom + 1,
      `${tag} is at ${JSON.stringify(box)}, outside ${JSON.stringify(room)}`,
    );
    assert.ok(box.right <= screen + 1, `${tag} is off the screen`);
    assert.deepEqual(overflow, [0, 0], `${tag} or the page scrolls sideways`);
  });
}

/** Every recipe's search is this one, which also shows that its attributes arrived. */
export function expectSearch(browser) {
  const read = async () => {
    const search = document.querySelector("open-the-lock-search");
    await search.ready;
    return [search.state.step, search.swaps, search.readonly];
  };
  return eventually(async () => assert.deepEqual(await browser.evaluate(read), [7, false, true]));
}

/** The widgets of the page at `url` are as tall before its scripts have run as after. */
export async function expectRoomReserved(browser, url) {
  const { page } = browser;
  const heights = () =>
    page.$$eval("open-the-lock, open-the-lock-search", (all) =>
      all.map((each) => each.offsetHeight),
    );
  await page.setJavaScriptEnabled(false);
  const reserved = await browser
    .open(url)
    .then(heights)
    .finally(() => page.setJavaScriptEnabled(true));
  await browser.open(url);
  await expectSearch(browser);
  assert.deepEqual(await heights(), reserved);
}

/** Checks and photographs both widgets in the light, after `darken` and then on a phone. */
export async function expectBothThemes(browser, name, { container, darken, hasPhone = true }) {
  async function look(theme, title = theme) {
    for (const tag of ["open-the-lock", "open-the-lock-search"]) {
      await browser.evaluate((each) => {
        document.querySelector(each).scrollIntoView({ block: "center", behavior: "instant" });
      }, tag);
      await expectAtHome(browser, tag, { theme, container });
      await saveScreenshot(browser, `${name}-${title}${tag.replace("open-the-lock", "")}`);
    }
  }
  await expectSearch(browser);
  await look("light");
  await darken();
  await look("dark");
  if (!hasPhone) return;
  const size = browser.page.viewport();
  await browser.page.setViewport({ width: 360, height: 640 });
  await look("dark", "phone");
  await browser.page.setViewport(size);
}

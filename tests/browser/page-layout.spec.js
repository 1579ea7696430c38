// The game page on a phone and on a laptop.

import { LEVELS, nextButton, open, title } from "./page-support.js";
import { button, expect, link, lockOn, PHONE, part, play, stateOf, test } from "./support.js";

const TABS = ["Levels", "Today", "Free play"];

/** Follows one of the page's own links, without loading it again, and measures what it shows. */
function measure(page, queries) {
  return page.evaluate(async (queries) => {
    const sizes = {};
    for (const query of queries) {
      history.pushState(null, "", query);
      dispatchEvent(new PopStateEvent("popstate"));
      const { top, bottom } = document.querySelector("#lock").getBoundingClientRect();
      const isCovered = bottom > document.querySelector("nav").getBoundingClientRect().top;
      sizes[query] = { top, isCovered, width: document.documentElement.scrollWidth };
    }
    return sizes;
  }, queries);
}

test.describe("at 360 by 640", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("every lock stands in the same place, whole and above the tabs, in every language", async ({
    page,
  }) => {
    const queries = [...LEVELS.map(({ id }) => `?level=${id}`), "?daily", "?vault", "?new"];
    for (const language of ["zh", "en"]) {
      await page.goto(`?lang=${language}`);
      await stateOf(page);
      const sizes = await measure(page, queries);
      const wanted = { top: sizes[queries[0]].top, isCovered: false, width: 360 };
      expect(sizes).toEqual(Object.fromEntries(queries.map((query) => [query, wanted])));
    }
  });

  test("a hint, Next and the tabs need no scrolling, and the current tab shows its card", async ({
    page,
  }) => {
    await page.goto("?level=classic");
    await button(page, "Hint").tap();
    for (const inView of [part(page, "message"), ...TABS.map((name) => link(page, name))]) {
      await expect(inView).toBeInViewport({ ratio: 1 });
    }
    await open(page);
    await expect(nextButton(page)).toBeInViewport({ ratio: 1 });
    expect((await nextButton(page).boundingBox()).y).toBeGreaterThan(400);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await link(page, "Levels").tap();
    await expect(page.locator("#chapters [aria-current]")).toBeInViewport();
    await page.locator("#chapters [open] a").last().tap();
    await expect(title(page)).toBeInViewport();
  });

  test("under a browser's own bars, a hint and Next come into view by themselves", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 520 });
    for (const [act, shown] of [
      [() => lockOn(page).evaluate((lock) => void lock.hint()), part(page, "message")],
      [() => open(page), nextButton(page)],
    ]) {
      await page.goto("?level=classic");
      await stateOf(page);
      await page.evaluate(() => scrollTo(0, 0));
      await act();
      await expect(shown).toBeInViewport({ ratio: 1 });
    }
  });

  test("from another day's lock, the tab leads to today's", async ({ page }) => {
    await page.goto("?vault=2026-01-05");
    await link(page, "Today").tap();
    await expect(page).not.toHaveURL(/2026-01-05/);
    await expect(title(page)).toBeInViewport();
  });

  test("leaving a win from its review brings the dials back, by any button or key", async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("?level=classic");
    for (const leave of [
      () => button(page, "Try for 2").tap(),
      () => page.keyboard.press("Enter"),
      () => page.keyboard.press("u"),
    ]) {
      await play(page, "U1 D1");
      await open(page);
      await button(page, "Show me").tap();
      await lockOn(page).evaluate((lock) => lock.focus({ preventScroll: true }));
      await expect(part(page, "body")).not.toBeInViewport({ ratio: 0.5 });
      await leave();
      await expect(part(page, "body")).toBeInViewport({ ratio: 1 });
    }
  });

  test("on its side, the digits, the target and a hint are all in view", async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    await page.goto("?vault");
    await button(page, "Hint").tap();
    for (const inView of [part(page, "body"), part(page, "message")]) {
      await expect(inView).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator("nav")).toHaveCSS("position", "static");
  });
});

test.describe("at 320 px", () => {
  test.use(PHONE);

  test("no control's words spill out of it", async ({ page }) => {
    for (const query of ["?new", "?daily=2026-01-05", "?level"]) {
      await page.goto(query);
      await stateOf(page);
      const spilling = await page
        .locator("button, nav a, .choices label, .tiles b")
        .evaluateAll((all) =>
          all
            .filter((one) => one.getRootNode() === document && one.scrollWidth > one.clientWidth)
            .map((one) => one.outerHTML),
        );
      expect([spilling, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        [],
        320,
      ]);
    }
  });
});

test("at 1366 by 768 the lock and its card are both in view, and the forms are folded", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("");
  for (const [name, card] of [
    ["Levels", "#levels"],
    ["Today", "#today"],
    ["Free play", "#deal"],
  ]) {
    await link(page, name).click();
    for (const inView of [lockOn(page), page.locator(card)])
      await expect(inView).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("textbox", { name: "Start" }).or(button(page, "Export"))).toHaveCount(
    0,
  );
});

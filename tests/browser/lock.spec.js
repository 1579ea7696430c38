// Playing <open-the-lock>: pins and gears, the opening, the review, and a game's history.

import {
  GEARED,
  heightOf,
  movesOf,
  PINNED,
  playAll,
  replaceLock,
  showLock,
  stillness,
} from "./lock-support.js";
import {
  assign,
  button,
  controlFor,
  dial,
  expect,
  heardTypes,
  html,
  lockOn,
  PHONE,
  part,
  play,
  recordEvents,
  SCRIPT,
  stateOf,
  test,
} from "./support.js";

const stars = (page) => page.getByRole("img", { name: "stars" });

test("each drum shows its neighbours, a match has a tick, and digits are not translated", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, 'start="19" target="29"');
  await expect(page.getByRole("spinbutton")).toHaveText(["219", "198"]);
  await expect(part(page, "target").locator("svg:visible")).toHaveCount(1);
  await expect(dial(page, 2)).toHaveAttribute("aria-valuetext", "9, matches the target");

  await replaceLock(page, 'start="123" target="133" dead-ends="555"');
  await playAll(page, "U2");
  await expect(part(page, "review")).toBeVisible();
  const translated = await lockOn(page).evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".drum, .wanted, li b, .dead-ends li, figure div")].map(
      ({ translate }) => translate,
    ),
  );
  expect(translated).toEqual(Array(9).fill(false));
});

test("a pin has rivets for arrows, and turning it shows why, and costs no move", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, PINNED);
  await expect(page.getByRole("button", { name: /^Dial/ })).toHaveCount(2);
  await expect(page.locator(".rivet")).toHaveCount(6);
  await expect(dial(page, 1)).toHaveAttribute("aria-valuetext", "9, target 8, pinned");
  await page.locator(".rivet").first().click();
  await expect(part(page, "message")).toHaveText(
    "Dial 1 is pinned, so it cannot turn. Swap its digit to a dial that can. No move was counted.",
  );
  await dial(page, 3).press("ArrowDown");
  await expect(page.getByRole("status")).toContainText("Dial 3 is pinned");
  await play(page, "S1");
  expect(await movesOf(page)).toBe("S1");
  await expect(part(page, "message")).not.toContainText("is pinned");
});

test("geared drums are joined, turn as one, and say so", async ({ page, host }) => {
  await showLock({ page, host }, GEARED);
  await expect(page.locator(".cog")).toHaveCount(1);
  await expect(dial(page, 2)).toHaveAttribute("aria-valuetext", "2, target 8, geared to dial 3");
  await play(page, "U3");
  expect(await stateOf(page)).toMatchObject({ code: "9376", moves: ["U2"] });
  await expect(page.getByRole("status")).toHaveText("Turn dials 2 and 3 up: 9 3 7 6. 1 move made.");
  await lockOn(page).evaluate(assign, { gears: null });
  await expect(page.locator(".cog")).toBeHidden();
});

test("reaching the optimal count only shows a note, and a win by mouse offers a retry that keeps its help", async ({
  page,
  host,
}) => {
  await showLock({ page, host });
  const shut = await part(page, "shackle").boundingBox();
  const gauge = part(page, "optimal").locator("i");
  await button(page, "Hint").click();
  await play(page, "U1");
  await expect(gauge).toHaveCSS("--left", "50%");
  await play(page, "D2");
  await expect(gauge).toHaveCSS("--left", "0%");
  for (const told of [part(page, "message"), page.getByRole("status")]) {
    await expect(told).toContainText("The optimal 2 is used up. Carry on");
  }
  await play(page, "U3");
  await expect(part(page, "message")).toHaveText(
    "Opened in 3 moves. It can be done in 2. With help.",
  );
  await expect
    .poll(async () => (await part(page, "shackle").boundingBox()).y)
    .toBeLessThan(shut.y - 10);
  await play(page, "U1");
  expect(await stateOf(page)).toMatchObject({ solved: true, moves: ["U1", "D2", "U3"] });
  await button(page, "Try for 2").click();
  expect(await stateOf(page)).toMatchObject({ code: "1234", moves: [], hintsUsed: 1 });
  await expect(dial(page, 1)).toBeFocused();
});

test("stars count moves, help adds a bulb, and only a perfect opening is brass", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++buzzes;
  });
  await showLock({ page, host });
  await expect(stars(page)).toHaveCount(0);
  for (const [before, isHelped, earned] of [
    ["U1 D2", false, 2],
    ["U4 D4 U1 D2", false, 1],
    ["S1", true, 3],
    ["S1", false, 3],
  ]) {
    await lockOn(page).evaluate(assign, {
      history: { actions: before.split(" "), hintsUsed: Number(isHelped) },
    });
    await controlFor(page, "U3").click();
    await expect(stars(page)).toHaveAccessibleName(
      `${earned} of 3 stars${isHelped ? ", with help" : ""}`,
    );
    await expect(page.locator(".bulb")).toHaveCount(Number(isHelped));
    const perfect = Number(earned === 3 && !isHelped);
    await expect(page.locator(".earned")).toHaveCount(earned);
    await expect(page.locator(".perfect")).toHaveCount(perfect);
    expect(await page.evaluate(() => buzzes)).toBe(perfect);
  }
  await expect(part(page, "optimal").locator("i")).toHaveCSS("--left", "100%");
});

test("the page's own button is the main one after a win, and only then", async ({ page, host }) => {
  await showLock({ page, host }, 'hints="off"', { inside: '<button slot="next">Next</button>' });
  const [next, retry] = [button(page, "Next"), button(page, "Try again")];
  await expect(next).toBeHidden();
  await play(page, "S1 U3");
  await expect(retry).not.toHaveClass(/primary/);
  const [big, small] = [await next.boundingBox(), await retry.boundingBox()];
  expect(big.width).toBeGreaterThan(small.width);
  expect(await heightOf(page)).toBe(480);

  await stillness(page);
  await next.press("u");
  await expect(next).toBeHidden();
  await expect(dial(page, 1)).toBeFocused();
  await page.keyboard.press("y");
  await next.evaluate((slotted) => slotted.remove());
  await expect(retry).toHaveClass(/primary/);
});

test.describe("the review", () => {
  test.use(PHONE);

  test("waits behind Show me, leads with the route's picture, folds the list, and a retry from the first mistake counts as help", async ({
    page,
    host,
  }) => {
    await recordEvents(page);
    await showLock({ page, host }, "", { after: '<div style="height:900px"></div>' });
    await playAll(page, "U3 U4 D4 S2 S2 S1");
    const review = part(page, "review");
    await expect(review).toHaveCount(0);
    await button(page, "Show me").tap();
    await expect(stars(page)).toHaveAccessibleName("1 of 3 stars");
    await expect(review.locator("figcaption")).toContainText("1 swap and 1 turn");
    await expect(review.locator("figure path")).toHaveCount(4);
    await expect(review.locator("li").first()).toBeHidden();
    await review.getByText("Your 6 moves").tap();
    await expect(review.locator("em")).toHaveText(
      "best backward best backward best best".split(" "),
    );
    const isWhole = (words) =>
      words.scrollWidth <= words.clientWidth && words.offsetHeight <= words.parentNode.offsetHeight;
    expect(await review.getByText("Swap dials 2 and 3").first().evaluate(isWhole)).toBe(true);
    await expect(review).toContainText(
      "first slip was move 2, at 1244: “Turn dial 4 up”. “Swap dials 1 and 2” was better. This brings the 1 under",
    );

    const retry = button(page, "Retry from move 2");
    await retry.evaluate((it) => it.scrollIntoView());
    await retry.tap();
    await expect(part(page, "body")).toBeInViewport({ ratio: 1 });
    expect(await stateOf(page)).toMatchObject({ moves: ["U3"], hintsUsed: 2 });
    expect((await heardTypes(page)).slice(-2)).toEqual(["lock-move", "lock-hint"]);
    await page.locator(".hinted").tap();
    await expect(review).toContainText("Every move was on a shortest route.");
  });

  test("draws a route that keeps to pins, gears and dead ends", async ({ page, host }) => {
    await showLock({ page, host });
    // Each picture's marks: the turns, thread by thread, and then the start and the target.
    for (const [attributes, moves, marks] of [
      ['start="15" target="25" pins="1"', "S1 U2 S1", "↑1 1 5 2 5"],
      ['start="113" target="333" gears="1-2"', "U1 U1", "↑2 ↑2 1 1 3 3 3 3"],
      [
        'start="111111" target="111113" swaps="off" dead-ends="111112"',
        "U1 U6 U6 D1",
        "↑1 ↓1 ↑2 1 1 1 1 1 1 1 1 1 1 1 3",
      ],
    ]) {
      await replaceLock(page, attributes);
      await playAll(page, moves);
      await expect(part(page, "review").locator("figure text")).toHaveText(marks.split(" "));
    }
  });
});

test("a history that cannot be read is refused by name, and the game stays whole", async ({
  page,
  host,
}) => {
  await showLock({ page, host }, PINNED);
  await playAll(page, "S1");
  const refusals = await page.evaluate(() => {
    const throwing = Object.defineProperty(["S1"], 0, {
      get() {
        throw new Error("from the host");
      },
    });
    const set = (history) => {
      try {
        lock.history = history;
      } catch ({ name, code }) {
        return `${name} ${code}`;
      }
    };
    // An exception that crossed the wasm's frames would take a few hundred goes to show.
    for (let go = 0; go < 500; go++) set({ actions: throwing });
    const endless = Array(2 ** 32 - 1);
    return [
      null,
      { actions: throwing },
      { actions: endless },
      { actions: ["U1"] },
      { undo: 1 },
    ].map(set);
  });
  expect(refusals.join().replaceAll("LockError ", "")).toBe(
    "wrong-type,wrong-type,too-long,pinned,unknown-option",
  );
  await play(page, "U2");
  expect(await movesOf(page)).toBe("S1 U2");
});

test("a history set before the lock is ready applies once it is", async ({ page, host }) => {
  const early = "<script>lock.history = { actions: ['S1', 'U3'], undone: 1 }</script>";
  await host(html(`<open-the-lock id="lock"></open-the-lock>${early}${SCRIPT}`, ""));
  expect(await movesOf(page)).toBe("S1");
  await button(page, "Redo").click();
  expect((await stateOf(page)).solved).toBe(true);
});

// Hints, the solution, and the two locks that need a real search.

import {
  fingerOn,
  followHints,
  heightOf,
  playAll,
  pressKeys,
  replaceLock,
  showLock,
} from "./lock-support.js";
import {
  button,
  controlFor,
  dial,
  expect,
  heardTypes,
  lockOn,
  part,
  play,
  recordEvents,
  showSolution,
  stateOf,
  test,
} from "./support.js";

const lit = (page) => page.locator(".hinted");

/** Joins each digit, from the left, to the target at that place. 0 leaves a digit as it is. */
async function drawThreads(page, targets) {
  for (const [index, to] of targets.entries()) {
    if (!to) continue;
    await dial(page, index + 1).press("Space");
    await dial(page, to).press("Space");
  }
}

test("Hint climbs from the idea to the move, and rescues a lost game", async ({ page, host }) => {
  await recordEvents(page);
  await showLock({ page, host }, 'start="184" target="924"');
  const [message, hint] = [part(page, "message"), button(page, "Hint")];
  await expect(button(page, "Show solution").or(button(page, "Copy moves"))).toHaveCount(0);
  await hint.click();
  await expect(message).toHaveText(
    "The 8 is 3 turns from the 2 above it, but only 1 from the 9. Press Hint again for the move.",
  );
  await expect(message.locator("mark")).toHaveText("8");
  await expect(page.locator(".marked-digit .strip b, .marked-target .wanted")).toHaveText([
    "9",
    "8",
  ]);
  await expect(page.getByRole("status")).toContainText("The 8 is 3 turns");
  await expect(lit(page)).toHaveCount(0);

  await button(page, "Hint").click();
  await expect(message).toHaveText(
    "Swap dials 1 and 2; 3 moves remain. This brings the 8 under the 9, which is 1 turn away.",
  );
  await expect(lit(page)).toHaveAccessibleName("Swap dials 1 and 2");
  expect(await heardTypes(page)).toEqual(["lock-hint", "lock-hint"]);

  await play(page, "S1 D3 D3");
  await expect(page.locator(".marked-digit").or(lit(page))).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(message).toContainText("The optimal 3 was lost at move 2.");
  await button(page, "Rewind").click();
  expect((await stateOf(page)).moves).toEqual(["S1"]);
  await play(page, "D1");
  await hint.click();
  await expect(message).toContainText("lost at move 2");
  await hint.click();
  await expect(lit(page)).toHaveCount(1);

  // A new attempt begins gently again, but the method never does.
  await button(page, "Restart").click();
  await button(page, "Hint").click();
  await expect(message).toContainText("Press Hint again");
  await replaceLock(page, "");
  await lockOn(page).evaluate((lock) => lock.hint());
  await expect(lit(page)).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a hint marks a wrong thread, and keeps the plan in view", async ({ page, host }) => {
    await showLock({ page, host }, 'start="3754" target="3275" gears="2-3-4"');
    await drawThreads(page, [1, 3, 4, 2]);
    await button(page, "Hint").click();
    await expect(part(page, "message")).toHaveText(
      "Every shortest route takes the 3 to another target. Your 7 and 5 are right.",
    );
    await expect(page.locator(".thread b")).toHaveText(["✕", "=", "=", "↓2"]);
    await button(page, "Hint").click();
    await expect(page.locator(".thread b")).toHaveText(["✕", "=", "=", "✕"]);
    await drawThreads(page, [2, 0, 0, 1]);
    await button(page, "Hint").click();
    await expect(part(page, "message")).toContainText("Your threads are right. The ");

    await replaceLock(page, 'start="184" target="924"');
    await drawThreads(page, [1, 2, 3]);
    await expect(part(page, "message")).toHaveText("Your plan is 4 turns and 0 swaps: 4 moves.");
  });

  test("threads cover no control and no digit, and leave the lock's height alone", async ({
    page,
    host,
  }) => {
    await showLock({ page, host });
    for (const [attributes, targets, isStill] of [
      ['start="3754" target="3275" pins="1" gears="3-4"', [4, 1, 3, 2], true],
      ['start="155326" target="812673"', [6, 5, 3, 4, 2, 1], true],
      ['start="35" target="28" swaps="off" dead-ends="15"', [2, 1], true],
      ['start="1234" target="4321" dead-ends="1111"', [4, 3, 2, 1], false],
      ['start="1234" target="4321" compact', [4, 3, 2, 1], false],
    ]) {
      await replaceLock(page, attributes);
      const controls = () =>
        page
          .locator(".dials button")
          .evaluateAll((all) => all.map((it) => Math.round(it.getBoundingClientRect().top)));
      const [height, before] = [await heightOf(page), await controls()];
      await drawThreads(page, targets);
      const covered = await lockOn(page).evaluate(({ shadowRoot }) => {
        const boxes = (selector) =>
          [...shadowRoot.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
        const overlap = (a, b) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
        // A line is clipped to its picture's box.
        const drawn = boxes(".thread svg, .thread b");
        const kept = boxes(".body button, .wanted, .drum");
        return [drawn.length, kept.filter((box) => drawn.some((it) => overlap(it, box))).length];
      });
      expect([...covered, await heightOf(page)], attributes).toEqual([
        2 * targets.length,
        0,
        height,
      ]);
      if (isStill) expect(await controls(), attributes).toEqual(before);
    }
  });

  test("no hint in any language makes the lock taller than 480 px", async ({ page, host }) => {
    await showLock({ page, host });
    const { tall, kinds } = await page.evaluate(() => {
      const tall = [];
      const kinds = new Set();
      const find = (selector) => lock.shadowRoot.querySelector(selector);
      const drawThread = (...places) => {
        for (const place of places) {
          const drum = lock.shadowRoot.querySelectorAll(".drum")[place - 1];
          drum.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        }
      };
      const rules = [{}, { pins: "1 4" }, { pins: "1", gears: "2-3" }, { gears: "1-2-3" }];
      for (let seed = 0; seed < 24; seed++) {
        const { start, target } = OpenTheLock.generate({ difficulty: "hard", seed });
        const lang = seed < 20 ? "en" : "zh";
        Object.assign(lock, { start, target, lang, pins: null, gears: null }, rules[seed % 4]);
        for (let route = lock.hint(); route?.steps; route = lock.hint()) {
          // A new history starts the ladder again, so the first press gives the idea.
          lock.history = { ...lock.history };
          if (seed % 3 === 0) drawThread(1 + (route.steps % 4), 1 + (seed % 4));
          for (let press = 0; press < 2; press++) {
            find(".hint-tool").click();
            const words = find(".message").textContent;
            if (lock.offsetHeight !== 480) tall.push(words);
            kinds.add(words.replace(/\d+/g, ""));
          }
          lock.play(route.moves[0]);
        }
      }
      return { tall, kinds: [...kinds] };
    });
    expect(tall).toEqual([]);
    expect(kinds.length).toBeGreaterThan(40);
    expect(String(kinds)).toMatch(/No shortest route/);
    expect(String(kinds)).toMatch(/Your threads? (is|are) right/);
  });

  for (const query of ["start=9796&target=8856&pins=1,3,4", "start=9266&target=6884&gears=2-3"]) {
    test(`?${query} is won in 6 by touch and by keys, and by hints after a detour`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`?${query}`);
      await expect(part(page, "optimal")).toHaveText("Optimal 6");
      const route = await lockOn(page).evaluate(
        ({ start, target, pins, gears }) => OpenTheLock.solve(start, target, { pins, gears }).moves,
      );
      const expectWin = async (words) => {
        await expect(part(page, "message")).toContainText(words);
        await lockOn(page).evaluate((lock) =>
          Object.assign(lock, { history: { actions: [] } }).focus(),
        );
      };

      const finger = await fingerOn(page);
      await dial(page, 1).tap();
      for (const [kind, place] of route) {
        const [across, down] = { S: [40, 0], U: [0, 40], D: [0, -40] }[kind];
        await finger.swipe(dial(page, place), across, down);
      }
      await expectWin("Opened in 6 moves, the optimal count!");

      for (const [kind, place] of route) {
        const key = { S: "Shift+ArrowRight", U: "ArrowUp", D: "ArrowDown" }[kind];
        await pressKeys(page, `Home ${"ArrowRight ".repeat(place - 1)}${key}`);
      }
      await expectWin("Opened in 6 moves, the optimal count!");

      for (const move of ["U2", "U2"]) await controlFor(page, move).tap();
      const left = await lockOn(page).evaluate(({ state, pins, gears }) =>
        OpenTheLock.distance(state.code, state.target, { pins, gears }),
      );
      expect(left).toBeGreaterThan(4);
      await followHints(page, (control) => control.tap());
      await expectWin(`Opened in ${2 + left} moves`);
    });
  }
});

test("a plan's threads follow their digits, by tap and by key, cost nothing and survive a reload", async ({
  page,
}) => {
  await page.goto("?start=1234&target=2164");
  const labels = page.locator(".thread b");
  await dial(page, 1).click();
  await part(page, "target").nth(2).click();
  await expect(labels).toHaveText(["↓4"]);
  await dial(page, 4).focus();
  await pressKeys(page, "Space Home Space");
  await play(page, "S1 D2");
  await expect(labels).toHaveText(["↓3", "↓2"]);
  await page.reload();
  await expect(dial(page, 2)).toHaveAttribute("aria-valuetext", /to the 6 on dial 3: 3 down/);
  await dial(page, 2).press("u");
  await pressKeys(page, "u");
  await expect(dial(page, 1)).toHaveAttribute("aria-valuetext", /to the 6 on dial 3: 4 down/);
  await button(page, "Remove the thread to 6, on dial 3").click();
  await expect(labels).toHaveText(["↓2"]);
  expect(await stateOf(page)).toMatchObject({ moves: [], hintsUsed: 0 });
});

test("following hints opens each sample in its optimal count", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await showLock({ page, host });
  for (const [attributes, optimal] of [
    ['start="1234" target="2144"', 2],
    ['start="1111" target="9999"', 4],
  ]) {
    await replaceLock(page, attributes);
    await expect(part(page, "optimal")).toHaveText(`Optimal ${optimal}`);
    await followHints(page, (control) => control.click());
    await expect(part(page, "moves")).toHaveText(`Moves ${optimal}`);
    await expect(part(page, "message")).toContainText("the optimal count! With help.");
  }
});

test("Show solution lists the route from here, steps, follows a detour and plays", async ({
  page,
  host,
}) => {
  await showLock({ page, host });
  await playAll(page, "U4");
  await showSolution(page);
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
    "Opened in 6 moves. It can be done in 2. With help.",
  );
});

test('hints="off" hides all help, and gives the H key back', async ({ page, host }) => {
  await showLock({ page, host }, 'hints="off"');
  await dial(page, 1).press("h");
  await expect(button(page, "Hint").or(button(page, "Show solution"))).toHaveCount(0);
  await expect(part(page, "keys").getByText("hint")).toBeHidden();
  await play(page, "S1 U3");
  await expect(part(page, "review")).toBeHidden();
  expect(await stateOf(page)).toMatchObject({ solved: true, hintsUsed: 0 });
});

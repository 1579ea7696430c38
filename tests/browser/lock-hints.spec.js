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

const thread = (page) => page.locator(".thread svg");
const lit = (page) => page.locator(".hinted");

test("Hint climbs from a thread to the move, and rescues a lost game", async ({ page, host }) => {
  await recordEvents(page);
  await showLock({ page, host });
  const [message, hint] = [part(page, "message"), button(page, "Hint")];
  await expect(button(page, "Show solution").or(button(page, "Copy moves"))).toHaveCount(0);
  await hint.click();
  await expect(message).toHaveText(
    "The 1 belongs under the marked target. Press Hint again for the move.",
  );
  await expect(message.locator("mark")).toHaveText("1");
  await expect(page.getByRole("status")).toContainText("from the 1 on dial 1 to the 1 on dial 2");
  await expect(lit(page)).toHaveCount(0);
  const [line, from, to] = await Promise.all([
    thread(page)
      .locator("path")
      .first()
      .evaluate((path) => {
        const at = (share) => path.getPointAtLength(share * path.getTotalLength());
        return [0, 1].map((share) => at(share).matrixTransform(path.getScreenCTM()).x);
      }),
    dial(page, 1).boundingBox(),
    part(page, "target").nth(1).boundingBox(),
  ]);
  expect(line[0]).toBeCloseTo(from.x + from.width / 2, 0);
  expect(line[1]).toBeCloseTo(to.x + to.width / 2, 0);

  await button(page, "Hint").click();
  await expect(message).toHaveText(
    "Swap dials 1 and 2; 2 moves remain. Under the marked target, the 1 needs no turn at all.",
  );
  await expect(lit(page)).toHaveAccessibleName("Swap dials 1 and 2");
  expect(await heardTypes(page)).toEqual(["lock-hint", "lock-hint"]);

  await play(page, "U3 D4 D4");
  await expect(thread(page).or(lit(page))).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(message).toContainText("The optimal 2 was lost at move 2.");
  await button(page, "Rewind").click();
  expect((await stateOf(page)).moves).toEqual(["U3"]);
  await play(page, "U1");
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

  test("a hint gives its reason from the board, under every rule", async ({ page, host }) => {
    await showLock({ page, host });
    for (const [attributes, words, presses = 1] of [
      ['start="19" target="11" swaps="off"', "Wrapping round is the shorter way from 9 to 1.", 2],
      ['start="33" target="35" swaps="off" dead-ends="34"', "Head for the marked square"],
      ['start="33" target="35" swaps="off" dead-ends="34"', "Dead ends bar the direct way", 2],
      ['start="115" target="611"', "The 5 needs fewer turns under the marked target", 2],
      ['start="15" target="25" pins="1"', "The 1 leaves its dial, and comes back."],
      ['start="15" target="25" pins="1"', "The 1 is to become 2, and cannot turn on a pin.", 2],
      ['start="115" target="225" gears="1-2"', "The ringed digits ride the gear together."],
      ['start="115" target="225" gears="1-2"', "dials 1 and 2 up; 1 move remains. One move", 2],
    ]) {
      await replaceLock(page, attributes);
      for (let press = 0; press < presses; press++) await button(page, "Hint").click();
      await expect(part(page, "message")).toContainText(words);
    }
  });

  test("no hint in any language makes the lock taller than 480 px", async ({ page, host }) => {
    await showLock({ page, host });
    const { heights, kinds } = await page.evaluate(() => {
      const [heights, kinds] = [new Set(), new Set()];
      const rules = [{}, { pins: "1 4" }, { pins: "1", gears: "2-3" }, { gears: "1-2-3" }];
      for (let seed = 0; seed < 24; seed++) {
        const { start, target } = OpenTheLock.generate({ difficulty: "hard", seed });
        const lang = seed < 20 ? "en" : "zh";
        Object.assign(lock, { start, target, lang, pins: null, gears: null }, rules[seed % 4]);
        for (let route = lock.hint(); route?.steps; route = lock.hint()) {
          heights.add(lock.offsetHeight);
          kinds.add(lock.shadowRoot.querySelector(".message span").textContent.replace(/\d+/g, ""));
          lock.play(route.moves[0]);
        }
      }
      return { heights: [...heights], kinds: kinds.size };
    });
    expect(heights).toEqual([480]);
    expect(kinds).toBeGreaterThan(15);
    await replaceLock(page, "");
    expect(await heightOf(page)).toBe(480);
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

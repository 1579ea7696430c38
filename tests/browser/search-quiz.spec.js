// The search view's quiz. src/textbook/tests.rs checks its questions and their reasons.

import { naiveLock } from "../fixtures/naive.js";
import { become, search, stateOf, tube } from "./search-support.js";
import { button, expect, part, test } from "./support.js";

test("a quiz asks both kinds of question, explains, and tells the page the score", async ({
  page,
  host,
}) => {
  const listener = `<script>heard = []; widget.addEventListener("lock-answer", (e) => heard.push(e.detail.quiz))</script>`;
  await host(search('start="52" target="17" algorithm="bfs" quiz questions="5"', listener));
  const [card, choices] = [page.locator(".question"), page.locator(".choices button")];
  expect((await stateOf(page)).quiz).toEqual({ asked: 0, right: 0 });
  const heights = new Set();
  /** `choose` is given the codes on offer and the right ones, by a search of the test's own. */
  const sit = async (choose) => {
    for (let number = 1; number <= 5; number++) {
      await expect(card).toContainText(`Question ${number} of 5`);
      const { step } = await stateOf(page);
      const queue = ["52"];
      const grow = (code) =>
        naiveLock()
          .neighbours(code)
          .sort(([one], [other]) => "SUD".indexOf(one[0]) - "SUD".indexOf(other[0]))
          .sort(([one], [other]) =>
            one[0] === "S" ? -1 : other[0] === "S" ? 1 : one[1] - other[1],
          )
          .flatMap(([, next]) => (queue.includes(next) ? [] : next));
      for (let taken = 0; taken < step; taken++) queue.push(...grow(queue[taken]));
      const isJoin = (await button(page, "Check").count()) > 0;
      const right = isJoin ? grow(queue[step]) : [queue[step]];
      for (const code of choose(await choices.allTextContents(), right)) {
        await choices.filter({ hasText: code }).click();
      }
      if (isJoin) await button(page, "Check").click();
      heights.add(await page.evaluate(() => widget.offsetHeight));
      if (number < 5) await button(page, "Next question").click();
    }
    return (await stateOf(page)).quiz;
  };
  const habit = await sit((codes) => codes.slice(0, 1));
  expect(habit.right).toBeLessThanOrEqual(3);
  await expect(page.getByRole("status")).toContainText(`Your score: ${habit.right} of 5`);
  await button(page, "Try again").click();
  await expect(choices.first()).toBeFocused();
  const knowing = await sit((codes, right) => codes.filter((code) => right.includes(code)));
  expect(knowing).toEqual({ asked: 5, right: 5 });
  expect(await page.evaluate(() => heard.map(({ asked }) => asked).join(""))).toBe("1234512345");
  expect(heights.size).toBe(1);
});

test("without `questions`, the card goes on until the search ends, and then gives the score", async ({
  page,
  host,
}) => {
  await host(search('start="27" target="65" algorithm="bfs" step="42" quiz'));
  const [card, choices] = [page.locator(".question"), page.locator(".choices button")];
  let asked = 0;
  while (!(await button(page, "Try again").count())) {
    if (asked) await button(page, "Next question").click();
    await expect(card).toHaveAccessibleName(`Question ${++asked}`);
    await choices.first().click();
    if (await button(page, "Check").count()) await button(page, "Check").click();
  }
  const { quiz, step, steps } = await stateOf(page);
  expect(asked).toBeGreaterThan(3);
  expect([quiz.asked, step]).toEqual([asked, steps]);
  await expect(card).toContainText(`Your score: ${quiz.right} of ${asked}`);
  await expect(part(page, "message")).toContainText("Found a route");
  await button(page, "Try again").click();
  expect(await stateOf(page)).toMatchObject({ step: 42, quiz: { asked: 0, right: 0 } });
  await page.evaluate(() => (widget.quiz = false));
  expect((await stateOf(page)).quiz).toBeNull();

  for (const [algorithm, wrong, reason] of [
    ["bfs", "26", /^Not 26: a queue gives up its oldest .* It is 72\.$/],
    ["dfs astar", "72", /^Not 72: a stack gives up its newest .* It is 26\.$/],
    ["astar", "28", /^Not 28: its depth plus estimate is 7,/],
  ]) {
    await become(page, { start: "27", target: "65", algorithm, step: 1, quiz: "" });
    await choices.filter({ hasText: wrong }).click();
    await expect(card.locator(".asked")).toHaveText(reason);
    expect((await stateOf(page)).quiz).toEqual({ asked: 1, right: 0 });
  }
  // In the order of taking, a priority queue would give the answer away.
  await expect(tube(page)).toHaveText(["72", "37", "17", "28", "26"]);
});

test("pointing at a choice, or ticking it, does not tell its answer", async ({ page, host }) => {
  await host(search('start="27" target="65" algorithm="bfs" step="1" quiz'));
  const choice = page.locator(".choices button").first();
  await choice.click();
  await button(page, "Next question").click();
  await choice.hover();
  await choice.click();
  await expect(choice).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".reading")).toHaveText("Click a code or a count to unfold it.");
});

test("on a phone, a quiz shows the dead ends that its answers depend on", async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 320, height: 900 });
  const deadEnds = "0201 0101 0102 1212 2002";
  await host(search(`start="0000" target="0202" digits="0-9" dead-ends="${deadEnds}" quiz`));
  const last = page.locator(".dead-ends span").last();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport({ ratio: 1 });
});

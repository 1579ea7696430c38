// The search view's tree and its scored quiz. src/textbook/tests.rs checks what goes into each.

import { naiveLock } from "../fixtures/naive.js";
import { become, search, stateOf } from "./search-support.js";
import { button, expect, part, test } from "./support.js";

const node = (page, code) => part(page, "tree").locator(`[data-code="${code}"]`);
const codesOf = (page, selector) =>
  part(page, "tree")
    .locator(selector)
    .evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.code).sort());

test("a small search opens on a tree that tells its codes apart, and the reader can switch", async ({
  page,
  host,
}) => {
  await host(search('algorithm="bfs" step="1"'));
  const neighbours = naiveLock().neighbours("1234");
  await expect(node(page, "1234")).toHaveAttribute("data-state", "current");
  expect(await codesOf(page, '[data-state="new"]')).toEqual(
    neighbours.map(([, code]) => code).sort(),
  );
  for (const [move, code] of neighbours) await expect(node(page, code)).toHaveText(code + move);
  const before = await node(page, "1324").getAttribute("transform");
  await button(page, "Next code").click();
  expect(await codesOf(page, "[data-route]")).toEqual(["1234", "2134", "2144"]);
  expect(await codesOf(page, "[data-seen]")).toEqual(["1134", "2234"]);
  await expect(node(page, "1324")).toHaveAttribute("transform", before);

  await button(page, "Map").click();
  await expect(part(page, "map")).toBeVisible();
  await expect(button(page, "Tree")).toBeFocused();
  for (const [attributes, picture, switches] of [
    [{ start: "1234", target: "4817" }, "map", 1],
    [{ start: "12345", target: "48172" }, "tree", 0],
    [{ start: "27", target: "65", show: "map" }, "map", 0],
  ]) {
    await become(page, { ...attributes, algorithm: "bfs" });
    await expect(part(page, picture)).toBeVisible();
    await expect(page.getByRole("button", { name: /^(Map|Tree)$/ })).toHaveCount(switches);
  }
  await become(page, { algorithm: "astar greedy", step: 1, show: "tree" });
  await expect(node(page, "2134")).toHaveText([/^2134f=2/, /^2134h=1/]);
});

test("a wide layer folds into a count, which a click or the keys unfold", async ({
  page,
  host,
}) => {
  await host(search('start="1234" target="4817" algorithm="bfs" step="300" show="tree"'));
  const [{ current, discovered }] = (await stateOf(page)).searches;
  const counts = part(page, "tree").locator("[data-unfolds]");
  const total = async () =>
    (await counts.allTextContents()).reduce((sum, count) => sum + Number(count), 0) +
    (await codesOf(page, "[data-code]")).length;
  expect(await total()).toBe(discovered);
  const hidden = await counts.nth(1).getAttribute("data-unfolds");
  await expect(node(page, hidden)).toHaveCount(0);
  await counts.nth(1).click();
  for (const code of [hidden, current]) await expect(node(page, code)).toBeVisible();
  expect(await total()).toBe(discovered);

  for (const key of ["Home", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toHaveText(
    "1324 (Taken), depth 1 from the start: 1324 ← 1234",
  );
  await page.keyboard.press("ArrowRight");
  await expect(node(page, "3124")).toBeVisible();

  // A deep search scrolls, and keeps the code in hand in view.
  await become(page, { start: "1234", target: "4817", algorithm: "dfs", step: 200, show: "tree" });
  await expect(part(page, "tree").locator('[data-state="current"]')).toBeInViewport({ ratio: 1 });
  expect((await codesOf(page, "[data-code]")).length).toBeLessThan(300);
});

test("a scored quiz asks both kinds of question, explains, and tells the page the score", async ({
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

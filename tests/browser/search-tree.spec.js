// The search view's tree. src/textbook/tests.rs checks what goes into it.

import { naiveLock } from "../fixtures/naive.js";
import { become, LEETCODE, search, stateOf } from "./search-support.js";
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
    [{ start: "1234", target: "4817" }, "tree", 1],
    [{ start: "123", target: "765" }, "map", 1],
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

test("LeetCode's first example shows its route and every dead end, on a phone too", async ({
  page,
  host,
}) => {
  await host(search(""));
  await become(page, { ...LEETCODE, algorithm: "bfs", step: "end" });
  const [{ route }] = (await stateOf(page)).searches;
  const deadEnds = LEETCODE["dead-ends"].split(" ").sort();
  for (const width of [360, 900]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => codesOf(page, '[data-state="dead"]')).toEqual(deadEnds);
    for (const code of [...route, ...deadEnds]) {
      await expect(node(page, code)).toBeInViewport({ ratio: 0.99 });
    }
  }
  await node(page, "0101").click();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("status")).toContainText("0100 (Taken)");
  await page.evaluate(() => (widget.step = 1));
  await expect.poll(() => codesOf(page, '[data-state="dead"]')).toEqual([]);
});

test("a file holds a small tree whole, says what a large one lacks, and has its legend", async ({
  page,
  host,
}) => {
  await host(search(""));
  const fileOf = async (attributes) => {
    await become(page, { algorithm: "bfs", step: "end", show: "tree", ...attributes });
    return page.evaluate(() => {
      const { name, svg } = widget[Symbol.for("open-the-lock.picture")]();
      const frame = document.body.appendChild(svg).getBoundingClientRect();
      const all = (selector) => [...svg.querySelectorAll(selector)];
      const isCut = (text) => {
        const { right, bottom } = text.getBoundingClientRect();
        return right > frame.right || bottom > frame.bottom;
      };
      return {
        name,
        words: all("text")
          .map((text) => text.textContent)
          .join(" "),
        cut: all("text").filter(isCut).length,
        codes: all("[data-code]:not([data-state=dead])").length,
        deadEnds: all("[data-state=dead]").length,
        maps: all("image").length,
        discovered: widget.state.searches.reduce((sum, { discovered }) => sum + discovered, 0),
      };
    });
  };
  for (const small of [
    { start: "27", target: "65" },
    { start: "27", target: "65", algorithm: "dfs bidirectional" },
    { ...LEETCODE, step: 40 },
  ]) {
    const { codes, discovered, words, cut } = await fileOf(small);
    expect([codes, cut]).toEqual([discovered, 0]);
    expect(words).toMatch(/Frontier Taken/);
    expect(words).not.toMatch(/left out|Folded/);
  }
  const large = await fileOf(LEETCODE);
  expect(large).toMatchObject({
    deadEnds: 5,
    cut: 0,
    name: expect.stringMatching(/^tree-bfs-0000-0202-/),
  });
  expect(large.words).toContain(`${large.discovered - large.codes} codes left out`);
  const map = await fileOf({ ...LEETCODE, show: "map" });
  expect(map).toMatchObject({ maps: 1, codes: 0, cut: 0 });
  expect(map.words).toMatch(/5 dead ends: 0101 0102 0201 1212 2002 .* Dead end/);
});

test("a frozen step spreads over the room of the layers to come", async ({ page, host }) => {
  await host(search('start="1234" target="5678" algorithm="bfs" step="2" show="tree frontier"'));
  const tree = await part(page, "tree").boundingBox();
  const deepest = await part(page, "tree").locator('[data-state="new"]').first().boundingBox();
  expect(deepest.x - tree.x).toBeGreaterThan(tree.width * 0.7);
});

// The search view as a figure in someone's page: its height, its parts, and print.

import { readFileSync } from "node:fs";
import { fingerOn } from "./lock-support.js";
import { become, coloursOf, LEETCODE, MAPPED, search, stateOf } from "./search-support.js";
import { expect, frames, html, PHONE, part, test } from "./support.js";

const EVERYTHING = "controls map frontier code chart legend";
const heightOf = (page) => page.evaluate(() => widget.offsetHeight);
const setWidth = async (page, width) => {
  await page.evaluate((width) => (document.body.style.width = `${width}px`), width);
  await frames(page);
};

/** The heights seen at steps from first to last, and any text that spills out of its row. */
const survey = (page) =>
  page.evaluate(() => {
    const [heights, spills] = [new Set(), new Set()];
    for (const step of [0, 1, 2, 7, 40, "end"]) {
      widget.step = step;
      widget.state;
      heights.add(widget.offsetHeight);
      for (const row of widget.shadowRoot.querySelectorAll(
        ".status, .lists, .legend, .tube, .figure, .content, .listing span",
      )) {
        const isOver =
          row.scrollHeight > row.clientHeight + 2 || row.scrollWidth > row.clientWidth + 2;
        if (isOver) spills.add(`${row.className}: ${row.textContent.slice(0, 80)}`);
      }
    }
    return { heights: [...heights], spills: [...spills] };
  });

test("the default parts are 600 px tall from 600 px wide and 900 px below, whatever they show", async ({
  page,
  host,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(search(""));
  for (const [width, height] of [
    [900, 600],
    [600, 600],
    [599, 900],
    [304, 900],
  ]) {
    await setWidth(page, width);
    for (const attributes of [
      { start: "1234", target: "4817", "dead-ends": "1235" },
      { start: "27", target: "65", algorithm: "bfs", lang: "zh" },
      { start: "123", target: "765", algorithm: "dfs astar", "dead-ends": "124" },
      { ...LEETCODE, algorithm: "bidirectional astar" },
      { start: "1234", target: "4817", algorithm: "bfs" },
      { start: "123", target: "765", algorithm: "bfs" },
      { start: "123456", target: "214355", algorithm: "bfs" },
      { start: "123456", target: "214355" },
      { start: "12345", target: "21437", algorithm: "greedy" },
    ]) {
      await become(page, attributes);
      expect(await survey(page), `${width} ${attributes.start}`).toEqual({
        heights: [height],
        spills: [],
      });
    }
  }
  await setWidth(page, 344);
  await become(page, {
    start: "123456",
    target: "214355",
    algorithm: "bfs",
    show: "frontier code",
  });
  expect((await survey(page)).spills).toEqual([]);
  await become(page, { start: "27", target: "65", algorithm: "bfs", show: "code", step: 7 });
  await expect(part(page, "code")).toContainText("28 92 72 83 81");
  await setWidth(page, 900);
  for (const show of [EVERYTHING, "controls map frontier code"]) {
    await become(page, { algorithm: "astar", show });
    const { heights, spills } = await survey(page);
    expect([heights.length, spills]).toEqual([1, []]);
    expect(heights[0]).toBeLessThanOrEqual(600);
  }
  for (const attributes of [
    { algorithm: "bfs", questions: 5 },
    { algorithm: "bidirectional" },
    { algorithm: "astar", start: "12345", target: "21437" },
  ]) {
    await become(page, { ...attributes, quiz: "" });
    expect(await heightOf(page)).toBe(600);
  }
  await become(page, { algorithm: "bfs", show: "code" });
  const widest = await heightOf(page);
  await setWidth(page, 600);
  expect(await heightOf(page)).toBe(widest);
  await page.evaluate(() => (document.body.style.cssText = "float:left"));
  expect(await page.evaluate(() => widget.offsetWidth)).toBeGreaterThanOrEqual(280);
});

test("a picture fills its room, and a chart that was not asked for gives way", async ({
  page,
  host,
}) => {
  await host(search(""));
  await setWidth(page, 900);
  const widthOf = async (name) => (await part(page, name).first().boundingBox()).width;
  await expect(part(page, "chart").first()).toBeHidden();
  expect(await widthOf("tree")).toBe(await widthOf("search"));
  await become(page, { algorithm: "bfs", show: "tree legend" });
  expect(await widthOf("tree")).toBe(await widthOf("search"));
  await become(page, { start: "24", target: "66", show: "controls map frontier" });
  expect(await widthOf("map")).toBeGreaterThanOrEqual(300);
  expect((await survey(page)).spills).toEqual([]);
  await become(page, { show: MAPPED });
  await expect(part(page, "chart").first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a thumb that scrolls from the scrubber leaves the step alone, and one along it seeks", async ({
    page,
    host,
  }) => {
    await host(search('start="27" target="65" step="3"'));
    const [finger, scrubber] = [await fingerOn(page), part(page, "scrubber")];
    await finger.swipe(scrubber, 40, 0);
    await expect.poll(async () => (await stateOf(page)).step).toBeGreaterThan(30);
    await become(page, { start: "27", target: "65", step: "3" });
    await finger.swipe(scrubber, 0, -60);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await stateOf(page)).step).toBe(3);
  });
});

test("the documented line of style reserves just that height", async ({ page, host }) => {
  const [rule] = readFileSync("docs/search.md", "utf8").match(/^open-the-lock-search:not.*/m);
  await host(
    html(
      '<open-the-lock-search id="widget">Fallback</open-the-lock-search>',
      `<style>${rule}</style>`,
    ),
  );
  for (const [width, height] of [
    [600, 600],
    [599, 900],
  ]) {
    await setWidth(page, width);
    expect(await heightOf(page)).toBe(height);
  }
});

test("only the parts on show are built, and the legend lists only what is drawn", async ({
  page,
  host,
}) => {
  await host(search(`algorithm="bfs" show="${MAPPED}"`));
  const legend = part(page, "legend");
  await expect(legend).toContainText("Frontier");
  await expect(legend).not.toContainText(/From the target|Meeting|Dead end/);
  await become(page, { "dead-ends": "5555", show: MAPPED });
  await expect(legend).toContainText(/From the target.*Meeting.*Dead end/);
  const names = {
    controls: "timeline",
    map: "map",
    tree: "tree",
    frontier: "frontier",
    code: "code",
    chart: "chart",
    legend: "legend",
  };
  for (const show of Object.keys(names)) {
    await become(page, { algorithm: "bfs", show });
    const built = await Promise.all(Object.values(names).map((name) => part(page, name).count()));
    expect(Object.keys(names).filter((_, index) => built[index])).toEqual([show]);
  }
});

test("a part that the author hides leaves nothing behind, and nothing sticks to the window", async ({
  page,
  host,
}) => {
  await host(
    search(`show="${MAPPED}"`, '<style id="hider"></style><div style="height:2000px"></div>'),
  );
  const hide = (name) =>
    page.evaluate((name) => (hider.textContent = `#widget::part(${name}) { display: none }`), name);
  for (const [name, companions] of [
    ["chart", ".chart .note"],
    ["map", ".caption, .across, .reading, .edits, .legend [data-mark=start]"],
    ["frontier", ".ends"],
  ]) {
    const left = page.locator(companions).filter({ visible: true });
    await expect(left).not.toHaveCount(0);
    await hide(name);
    await expect(left).toHaveCount(0);
    await expect(part(page, "message").last()).toBeVisible();
    await hide("nothing");
  }
  await expect.poll(() => heightOf(page)).toBe(600);
  await page.evaluate(() => scrollTo(0, 200));
  await expect(part(page, "timeline")).not.toBeInViewport();
});

test("it prints as a light figure without controls, its quiz's codes included", async ({
  page,
  host,
}) => {
  await host(
    search(`start="27" target="65" algorithm="bfs" step="7" theme="dark" quiz show="${MAPPED}"`),
  );
  await stateOf(page);
  const [onScreen] = await coloursOf(page, "55");
  await page.emulateMedia({ media: "print" });
  await expect.poll(async () => (await coloursOf(page, "55"))[0]).toBe("237,237,239");
  expect(onScreen).not.toBe("237,237,239");
  await expect(page.locator(".choices button").first()).toBeVisible();
  await expect(page.locator(".answers .primary")).toBeHidden();
  for (const coloured of [page.locator(".tube .chip").first(), page.locator(".bars")]) {
    await expect(coloured).toBeVisible();
    await expect(coloured).toHaveCSS("print-color-adjust", "exact");
  }
  await expect(part(page, "frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");

  // On a white page no colour changes, and still it is drawn again for paper.
  await page.emulateMedia({ media: "screen" });
  await become(page, { start: "27", target: "65", algorithm: "bfs", show: MAPPED });
  await expect(part(page, "message")).toContainText("Press Play");
  await page.emulateMedia({ media: "print" });
  await expect(part(page, "message")).toHaveText("Nothing has been taken yet.");
  await expect(part(page, "timeline")).toBeHidden();
  expect(await part(page, "map").evaluate((map) => map.width / map.clientWidth)).toBeGreaterThan(4);

  await become(page, { start: "27", target: "65", algorithm: "bfs dfs", step: "end" });
  const deep = part(page, "tree").last();
  expect(await deep.evaluate((tree) => tree.scrollWidth - tree.clientWidth)).toBe(0);
  await expect(deep.locator('[data-code="27"], [data-code="65"]')).toHaveCount(2);
});

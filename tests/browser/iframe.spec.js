// Addresses with `&embed`, in a frame on someone else's page.

import { readFileSync } from "node:fs";
import {
  assign,
  button,
  expect,
  html,
  lockOn,
  part,
  showSolution,
  stateOf,
  test,
} from "./support.js";

const [GUIDE_FRAME] = readFileSync("docs/embedding.md", "utf8").match(/<iframe.*<\/iframe>/s);
const FIXED_FRAME = `<iframe src="https://example.com/lock/index.html?start=1234&amp;target=2144&amp;embed"
  title="Open the Lock" width="100%" height="520" frameborder="0"></iframe>`;

test.use({ viewport: { width: 360, height: 640 } });

test("a solution fits: the frame grows if its style and the browser let it, or else the lock shrinks", async ({
  page,
  host,
  site,
}) => {
  await host(html((GUIDE_FRAME + FIXED_FRAME).replaceAll("https://example.com/lock/", site), ""));
  const canGrow = await page.evaluate(() => CSS.supports("frame-sizing", "content-height"));
  for (const [index, grows] of [canGrow, false].entries()) {
    const iframe = page.locator("iframe").nth(index);
    const measure = () =>
      lockOn(iframe.contentFrame()).evaluate((lock) => {
        const { bottom, height } = lock.getBoundingClientRect();
        // Even one pixel to scroll by would bring a scroll bar, and swallow a thumb's swipe.
        const isWhole =
          bottom <= innerHeight + 1 && document.documentElement.scrollHeight <= innerHeight;
        return { isWhole, isShrunk: height < lock.offsetHeight - 1, hasGrown: innerHeight > 520 };
      });
    await iframe.scrollIntoViewIfNeeded();
    await expect.poll(measure).toEqual({ isWhole: true, isShrunk: false, hasGrown: false });
    await showSolution(iframe.contentFrame());
    await expect.poll(measure).toEqual({ isWhole: true, isShrunk: !grows, hasGrown: grows });
  }
});

test("a frame that grows is measured at its new width after the phone is turned", async ({
  page,
  host,
  site,
}) => {
  await page.setViewportSize({ width: 800, height: 360 });
  const style = "height:auto;min-height:624px;frame-sizing:content-height";
  await host(
    html(`<iframe src="${site}?embed=exercise" width="100%" style="${style}"></iframe>`, ""),
  );
  const frame = page.frameLocator("iframe");
  const exercise = frame.locator("open-the-lock-exercise");
  await expect(exercise.locator(".cm-editor")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 800 });
  await exercise.evaluate(assign, { code: `// ${"A long line wraps. ".repeat(9)}\n`.repeat(8) });
  await expect(exercise.locator(".cm-line").first()).toContainText("A long line");
  const canGrow = await page.evaluate(() => CSS.supports("frame-sizing", "content-height"));
  const isWhole = () => exercise.evaluate((it) => it.offsetHeight <= innerHeight);
  await expect.poll(isWhole).toBe(canGrow);
});

test("a framed search has its own height from its first frame", async ({ page }) => {
  await page.addInitScript(() => {
    window.heights = new Set();
    const note = (search) => heights.add(search.offsetHeight);
    new MutationObserver(() => {
      const search = document.querySelector("open-the-lock-search");
      // A host may measure it in any task from now on.
      if (search) setTimeout(note, 0, search);
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("?start=27&target=65&embed=search&algorithm=bfs&show=frontier");
  await expect(part(page, "frontier")).toBeVisible();
  const height = await page.locator("open-the-lock-search").evaluate((one) => one.offsetHeight);
  expect(await page.evaluate(() => [...heights])).toEqual([height]);
});

test.describe("where service workers are allowed", () => {
  test.use({ serviceWorkers: "allow" });

  test("an address gives either widget its attributes, and nothing is stored or registered", async ({
    page,
  }) => {
    await page.goto(
      "?start=9796&target=8856&pins=1,3,4&route=best&compact&lang=zh&theme=dark&embed",
    );
    await button(page, "下一步").click();
    expect(await stateOf(page)).toMatchObject({ optimal: 6, moves: [expect.any(String)] });
    await expect(lockOn(page)).toHaveJSProperty("compact", true);
    await expect(part(page, "frame")).toHaveCSS("color-scheme", "dark");

    await page.goto(
      "?level=classic&swaps=off&pins=1&deadends=2134&embed=search&algorithm=dfs&step=1&onclick=x",
    );
    const search = page.locator("open-the-lock-search");
    await expect(search).toHaveJSProperty("state.searches.0.algorithm", "dfs");
    // The start and its 11 neighbours: the level keeps its own rules.
    await expect(search).toHaveJSProperty("state.searches.0.discovered", 12);
    await expect(search).not.toHaveAttribute("onclick");

    await page.goto("?level=nowhere&embed");
    await expect(page.getByRole("alert")).toContainText("nowhere");
    const traces = async () => [
      localStorage.length,
      await navigator.serviceWorker.getRegistrations(),
    ];
    expect(await page.evaluate(traces)).toEqual([0, []]);
  });
});

test("a frame from another origin paints nothing while it loads, and logs nothing", async ({
  page,
  host,
  site,
}) => {
  const logged = [];
  page.on("console", (message) => /autofocus/i.test(message.text()) && logged.push(message.text()));
  const request = new Promise((resolve) => page.route("**/site/game-engine.js*", resolve));
  const loading = host(html(FIXED_FRAME.replace("https://example.com/lock/", site), ""));
  const script = await request;
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#splash")).toHaveCSS("display", "none");
  await expect(frame.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await script.continue();
  await loading;
  await stateOf(frame);
  expect(logged).toEqual([]);
});

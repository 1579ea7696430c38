import { naiveLock } from "./naive.js";
import { button, expect, frames, html, PHONE, part, test } from "./support.js";

const search = (attributes, after = "") =>
  html(`<open-the-lock-search id="widget" ${attributes}></open-the-lock-search>${after}`);
const step = async (page) => Number(await page.getByRole("slider").inputValue());
const counts = async (page) =>
  (await part(page, "count").allTextContents()).map((text) => Number(text.replace(/\D/g, "")));

/** The colour near the top left of a cell of the first map. */
function colourAt(page, column, row, columns = 9) {
  return part(page, "map")
    .first()
    .evaluate(
      (canvas, cell) => {
        const [x, y] = cell.map((share) => Math.floor(share * canvas.width));
        return canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join();
      },
      [(column + 0.2) / columns, (row + 0.25) / columns],
    );
}

test("stepping by code shows what a naive breadth-first search does", async ({ page, host }) => {
  await host(search('start="22" target="54" algorithm="bfs" dead-ends="33 23"'));
  const [queue, seen, dead] = [["22"], new Set(["22"]), ["33", "23"]];
  for (let isOver = false; !isOver; ) {
    const code = queue.shift();
    const found = { Route: [], New: [], Seen: [], Dead: [], Reached: [] };
    const moves = new Map(naiveLock().neighbours(code));
    for (const next of ["S1", "U1", "D1", "U2", "D2"].map((move) => moves.get(move))) {
      isOver = next === "54";
      const kind = isOver
        ? "Reached"
        : dead.includes(next)
          ? "Dead"
          : seen.has(next)
            ? "Seen"
            : "New";
      found[kind].push(next);
      if (kind === "New" || isOver) queue.push(next) && seen.add(next);
      if (isOver) break;
    }
    if (isOver)
      found.Route = await page.evaluate(
        (deadEnds) => OpenTheLock.solve("22", "54", { deadEnds, algorithm: "bfs" }).path,
        dead,
      );
    found.Queue = queue.length > 8 ? [...queue.slice(0, 8), `+${queue.length - 8}`] : queue;
    await button(page, "Next code").click();
    const lines = Object.entries(found).filter(([, codes]) => codes.length);
    await expect(part(page, "step").locator("p")).toHaveText(
      lines.map((line) => line.flat().join(" ")),
    );
    await expect(page.locator(".status").first()).toContainText(
      isOver ? "Found a route of 5 moves" : `Took ${code}`,
    );
    expect((await counts(page))[0]).toBe(seen.size);
  }
  await expect(button(page, "Next code")).toBeDisabled();
});

test("both searches share a timeline, and end on the figures that trace gives", async ({
  page,
  host,
}) => {
  await host(search('start="1234" target="4817"'));
  await button(page, "Next layer").click();
  expect(await counts(page)).toEqual([12, 13]);
  await page.getByRole("slider").press("End");
  const traces = await page.evaluate(() =>
    ["bfs", "bidirectional"].map((algorithm) => OpenTheLock.trace("1234", "4817", { algorithm })),
  );
  expect(await counts(page)).toEqual(traces.map(({ solution }) => solution.visited));
  for (const [index, { layers }] of traces.entries()) {
    const rows = layers.map(({ side, depth, size }) => `depth ${depth} from the ${side}${size}`);
    await expect(page.getByRole("table").nth(index).getByRole("row")).toHaveText(rows);
  }
  await expect(page.locator(".status").last()).toContainText("The sides met at");
  const chartTop = async (index) => (await part(page, "chart").nth(index).boundingBox()).y;
  expect(await chartTop(0)).toBeCloseTo(await chartTop(1), 0);
  const last = await step(page);
  await button(page, "Previous code").click();
  expect(await step(page)).toBe(last - 1);
  await button(page, "Previous layer").click();
  expect((await counts(page))[0]).toBe(traces[0].solution.visited - traces[0].layers.at(-1).size);
});

test("the map paints the frontier, the past, dead ends and the route", async ({ page, host }) => {
  await host(search('start="22" target="25" algorithm="bfs" dead-ends="99"'));
  await button(page, "Next code").click();
  await frames(page);
  expect(await colourAt(page, 2, 1)).toBe("11,74,143");
  expect(await colourAt(page, 8, 8)).toBe("29,36,51");
  expect(await colourAt(page, 6, 6)).toBe("235,233,227");
  await page.getByRole("slider").press("End");
  expect(await colourAt(page, 2, 1)).toBe("179,22,107");
  expect(await colourAt(page, 0, 1)).not.toBe(await colourAt(page, 0, 0));
});

test("pointer and keyboard name a cell, and toggle a dead end in both searches", async ({
  page,
  host,
}) => {
  await host(search('start="11" target="13" swaps="off"'));
  await page.getByRole("slider").press("End");
  const map = part(page, "map").first();
  const { width } = await map.boundingBox();
  const position = { x: (width * 1.5) / 9, y: width / 18 };
  await map.hover({ position });
  await expect(page.locator(".reading").first()).toContainText("12, depth 1 from the start");
  await map.click({ position });
  await expect(page.locator("#widget")).toHaveAttribute("dead-ends", "12");
  await expect(page.locator(".status")).toHaveText([/route of 4 moves/, /route of 4 moves/]);
  await page.keyboard.press("Enter");
  await expect(page.locator(".status")).toHaveText([/route of 2 moves/, /route of 2 moves/]);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("status")).toHaveText("22, depth 2 from the start");
  await page.mouse.move(0, 0);
  await expect(button(page, "Toggle dead end")).toHaveCount(0);

  await page.getByRole("slider").fill("2");
  await map.click({ position });
  expect(await step(page)).toBe(2);
});

test("every cell of each size of map has its own code", async ({ page, host }) => {
  for (const [attributes, last] of [
    ['start="111" target="112"', "999"],
    ['start="000" target="001" digits="0-9"', "999"],
    ['start="1111" target="1112"', "9999"],
  ]) {
    await host(search(attributes));
    await page.evaluate(() => widget.ready);
    await frames(page);
    const map = part(page, "map").first();
    const { width, height } = await map.boundingBox();
    await map.hover({ position: { x: width - 1, y: height - 1 } });
    await expect(page.locator(".reading").first()).toContainText(`${last}, not discovered`);
  }
});

test("an unreachable target, an equal one, and six dials are shown sensibly", async ({
  page,
  host,
}) => {
  await host(search('start="11" target="55" dead-ends="45 65 54 56"'));
  await page.getByRole("slider").press("End");
  await expect(page.locator(".status")).toHaveText([/unreachable/, /unreachable/]);
  expect(await counts(page)).toEqual([76, 6]);
  await host(search('start="11" target="11"'));
  await expect(page.locator(".status").first()).toContainText("already shows its target");
  await expect(button(page, "Play")).toBeDisabled();
  await host(search('start="123456" target="654321"'));
  await button(page, "Next layer").click();
  await expect(part(page, "map").first()).toBeHidden();
  await expect(part(page, "chart").first()).toBeVisible();
  expect(await counts(page)).toEqual([18, 19]);
});

test("it asks for frames only while playing on screen", async ({ page, host }) => {
  await page.addInitScript(() => {
    const real = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => ++asked && real(callback);
    window.isBusy = async () => {
      const wait = async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(real);
      };
      await wait();
      const before = asked;
      await wait();
      return asked > before;
    };
  });
  await host(search('start="1234" target="6789"', '<div style="height:5000px"></div>'));
  const isBusy = () => page.evaluate(() => isBusy());
  expect([await isBusy(), await step(page)]).toEqual([false, 0]);
  await page.getByLabel("Speed").selectOption("Slow");
  await button(page, "Play").click();
  await expect.poll(() => step(page)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 4000));
  expect(await isBusy()).toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await isBusy()).toBe(true);
  await button(page, "Pause").click();
  expect(await isBusy()).toBe(false);
  await button(page, "Play").click();
  await page.evaluate(() => widget.remove());
  expect(await isBusy()).toBe(false);
});

test("playing runs to the end and stops", async ({ page, host }) => {
  await host(search('start="11" target="13"'));
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Play").click();
  await expect(page.getByRole("status")).toContainText("Found a route of 2 moves");
  await expect(button(page, "Play")).toBeVisible();
});

test.describe("on a dense phone screen", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("the searches stack, the map is sharp, and a tap names a code for the button to toggle", async ({
    page,
    host,
  }) => {
    await host(search(""));
    const map = part(page, "map").first();
    const [first, second] = [await map.boundingBox(), await part(page, "map").last().boundingBox()];
    expect(second.y).toBeGreaterThan(first.y + first.height);
    await expect(map).toHaveAttribute("width", `${Math.round(first.width * 3)}`);
    await map.tap({ position: { x: first.width / 2, y: first.width / 2 } });
    await expect(page.locator(".reading").first()).toContainText("5555, not discovered");
    await button(page, "Toggle dead end").first().tap();
    await expect(page.locator("#widget")).toHaveAttribute("dead-ends", "5555");
    await part(page, "map").last().scrollIntoViewIfNeeded();
    await expect(page.getByRole("slider")).toBeInViewport();
  });
});

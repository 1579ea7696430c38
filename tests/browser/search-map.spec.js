// The search view's map: its colours, pointing at it, and changing its dead ends.

import {
  search as anySearch,
  become,
  cellOf,
  coloursOf,
  contrast,
  MAPPED,
  stateOf,
  stepOf,
} from "./search-support.js";
import { button, expect, PHONE, part, test } from "./support.js";

const search = (attributes) => anySearch(`${attributes} show="${MAPPED}"`);
const ROUTE = "179,22,107";
const groundOf = async (page, code) => (await coloursOf(page, code))[0];
const reading = (page) => page.locator(".reading");

test("the map paints the frontier, the past, dead ends, the route, and any code's route home", async ({
  page,
  host,
}) => {
  await host(search('start="22" target="25" algorithm="bfs" dead-ends="99" step="1"'));
  await stateOf(page);
  expect(await groundOf(page, "23")).toBe("35,115,222");
  expect(await groundOf(page, "99")).toBe("29,36,51");
  expect(await groundOf(page, "77")).toBe("237,237,239");
  await page.getByRole("slider").press("End");
  expect(await groundOf(page, "23")).toBe(ROUTE);
  expect(await groundOf(page, "21")).not.toBe(await groundOf(page, "11"));

  await part(page, "map").hover(await cellOf(page, "92"));
  await expect(reading(page)).toHaveText("92, depth 2 from the start: 92 ← 12 ← 22");
  expect([await groundOf(page, "92"), await groundOf(page, "12")]).toEqual([ROUTE, ROUTE]);
  expect(await groundOf(page, "23")).not.toBe(ROUTE);
  await page.locator('.tube [data-code="25"]').hover();
  await expect(reading(page)).toContainText("25 ← 24 ← 23 ← 22");
  await page.mouse.move(1200, 700);
  await expect(reading(page)).toContainText("Point at a code");
});

test("each cell of two dials is labelled with its depth and an arrow to its parent", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.drawn = [];
    for (const name of ["fillText", "moveTo", "lineTo"]) {
      const real = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...args) {
        drawn.push(args);
        real.apply(this, args);
      };
    }
  });
  await host(search('start="19" target="55" algorithm="bfs" step="1"'));
  await stateOf(page);
  const drawn = await page.evaluate(() => drawn);
  const labels = ["91", "29", "99", "11", "18"].map((code) => {
    const [[depth], tail, tip] = drawn.slice(drawn.findIndex(([words]) => words === code) + 1);
    return [
      depth,
      ...[0, 1].map((axis) => Math.sign(Math.round(tip[axis] - tail[axis])) + 0),
    ].join();
  });
  // The swap points across the diagonal, and a turn that wraps points off the edge.
  expect(labels).toEqual(["1,1,-1", "1,0,-1", "1,0,1", "1,-1,0", "1,1,0"]);
});

test("a canvas that throws is reported, and is not taken for a fault of the engine", async ({
  page,
  host,
}) => {
  await host(search('start="22" target="25" algorithm="bfs"'));
  await stateOf(page);
  await page.evaluate(() => {
    window.reported = [];
    window.reportError = ({ message }) => reported.push(message);
    CanvasRenderingContext2D.prototype.drawImage = () => {
      throw new Error("no room");
    };
  });
  await button(page, "Next code").click();
  await expect(part(page, "message")).toContainText("Step 1. Took 22");
  expect(await page.evaluate(() => reported)).toEqual(["no room"]);
});

test("labels and cells stay readable on any background and text", async ({ page, host }) => {
  await host(search('start="22" target="77" algorithm="bidirectional" dead-ends="55" step="7"'));
  for (const [background, text] of [
    ["#1b1b1f", "#dfdfd6"],
    ["#0b4a8f", "#fff"],
    ["#4ba3e3", "#000"],
    ["#767676", "#fff"],
    ["#fff", "#555"],
  ]) {
    await page.evaluate(
      (css) => (widget.style.cssText = css),
      `--lock-background:${background};--lock-text:${text}`,
    );
    await expect(part(page, "count")).not.toBeEmpty();
    await page.evaluate(() => Object.assign(widget, { step: 7 }).ready);
    const [unseen, past, frontier, dead] = await Promise.all(
      ["59", "32", "42", "55"].map((code) => coloursOf(page, code)),
    );
    for (const [ground, ...others] of [unseen, past, frontier, dead]) {
      expect(
        Math.max(...others.map((colour) => contrast(ground, colour))),
        background,
      ).toBeGreaterThan(4.4);
    }
    expect(contrast(frontier[0], unseen[0]), background).toBeGreaterThan(3);
    expect(contrast(past[0], unseen[0]), background).toBeGreaterThan(1.25);
  }
});

test("pointer and keyboard toggle a dead end, which is listed and can be restored", async ({
  page,
  host,
}) => {
  await host(search('start="11" target="13" swaps="off" dead-ends="77" step="end"'));
  const [map, widget, messages] = [
    part(page, "map").first(),
    page.locator("#widget"),
    part(page, "message"),
  ];
  await expect(button(page, "Restore")).toBeDisabled();
  await map.click(await cellOf(page, "12"));
  await expect(widget).toHaveAttribute("dead-ends", "77,12");
  await expect(page.locator(".dead-ends")).toHaveText("2 dead ends: 12 77");
  await expect(messages).toHaveText([/route of 4 moves/, /route of 4 moves/]);
  await page.keyboard.press("Enter");
  await expect(messages).toHaveText([/route of 2 moves/, /route of 2 moves/]);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("status")).toContainText("22, depth 2 from the start");

  await page.getByRole("slider").fill("2");
  await page.mouse.move(1200, 700);
  await map.hover(await cellOf(page, "88"));
  await button(page, "Toggle dead end").click();
  await expect(widget).toHaveAttribute("dead-ends", "77,88");
  expect(await stepOf(page)).toBe(2);
  await page.locator('.dead-ends [data-code="77"]').click();
  await button(page, "Toggle dead end").click();
  await expect(widget).toHaveAttribute("dead-ends", "88");
  await widget.evaluate((element) => element.setAttribute("algorithm", "bfs dfs"));
  await button(page, "Restore").click();
  await expect(widget).toHaveAttribute("dead-ends", "77");

  await become(page, { start: "11", target: "13", readonly: "", show: MAPPED });
  await map.click(await cellOf(page, "12"));
  await page.keyboard.press("Enter");
  await expect(reading(page)).toHaveText("12, not discovered");
  await expect(button(page, "Toggle dead end")).toHaveCount(0);
});

test("the codes that a mouse crosses, or a finger scrolls from, are not taken for its choice", async ({
  page,
  host,
}) => {
  await host(search('start="11" target="13" algorithm="bfs dfs" step="1"'));
  await stateOf(page);
  // Real events would carry the machine's own delays, which are what is being told apart.
  const cross = (pointerType) =>
    page.evaluate((pointerType) => {
      const find = (selector) => widget.shadowRoot.querySelector(selector);
      const { left, top, width } = find("canvas").getBoundingClientRect();
      const isMouse = pointerType === "mouse";
      for (const [type, selector, row, timeStamp] of [
        ["pointermove", "canvas", 1, 0],
        [isMouse ? "pointermove" : "click", "canvas", isMouse ? 5 : 6, 50],
        ["pointermove", "canvas", 9, 900],
        ["pointermove", ".status", 0, 930],
        ["pointermove", ".tube .chip", 0, 950],
        ["pointermove", ".edits button", 0, 980],
      ]) {
        const [clientX, clientY] = [left + width / 2, top + ((row - 0.5) * width) / 9];
        const event = new PointerEvent(type, { clientX, clientY, pointerType, bubbles: true });
        find(selector).dispatchEvent(
          Object.defineProperty(event, "timeStamp", { value: timeStamp }),
        );
      }
    }, pointerType);
  await cross("mouse");
  await expect(reading(page)).toHaveText("55, not discovered");
  await page.evaluate(() => (widget.readonly = true));
  await cross("touch");
  await expect(reading(page)).toHaveText("65, not discovered");
});

test("each size of map explains its layout, and keeps to it", async ({ page, host }) => {
  await host(search(""));
  for (const [attributes, caption, places] of [
    [{ start: "111", target: "112" }, "Blocks: dial 1", { 999: [26, 26, 27], 412: [1, 9, 27] }],
    [
      { start: "000", target: "001", digits: "0-9" },
      "Blocks: dial 1",
      { 999: [49, 19, 50], "012": [2, 1, 50] },
    ],
    [
      { start: "1111", target: "1112" },
      "Inside: 3 ↓ 4 →",
      { 9999: [80, 80, 81], 2345: [22, 12, 81] },
    ],
  ]) {
    await become(page, { ...attributes, algorithm: "bfs", show: MAPPED });
    await page.mouse.move(1200, 700);
    await expect(page.locator(".caption")).toContainText(caption);
    const { width } = await part(page, "map").boundingBox();
    for (const [code, [column, row, columns]] of Object.entries(places)) {
      const [x, y] = [column, row].map((place) => ((place + 0.4) * width) / columns);
      await part(page, "map").hover({ position: { x, y } });
      await expect(reading(page)).toHaveText(`${code}, not discovered`);
    }
  }
});

test.describe("on a dense phone screen", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("both maps are in view and sharp, and a tap names a code for the button to toggle", async ({
    page,
    host,
  }) => {
    await host(search(""));
    const map = part(page, "map").first();
    for (const shown of [map, part(page, "map").last(), page.getByRole("slider")]) {
      await expect(shown).toBeInViewport({ ratio: 1 });
    }
    const { width } = await map.boundingBox();
    await expect(map).toHaveAttribute("width", `${Math.round(width * 3)}`);
    await expect(reading(page)).toHaveText("Tap a code to trace its route home.");
    await map.tap({ position: { x: width / 2, y: width / 2 } });
    await expect(reading(page)).toHaveText("5555, not discovered");
    await button(page, "Toggle dead end").tap();
    await expect(page.locator("#widget")).toHaveAttribute("dead-ends", "5555");
  });
});

// Shared by the search view's specs.

import { html, part } from "./support.js";

export const search = (attributes, after = "") =>
  html(`<open-the-lock-search id="widget" ${attributes}></open-the-lock-search>${after}`);

/** The default parts with the map, which a small search does not open on unless it is asked to. */
export const MAPPED = "controls map frontier chart legend";

export const stateOf = (page) =>
  page.evaluate(async () => {
    await widget.ready;
    return JSON.parse(JSON.stringify(widget.state));
  });

export const stepOf = (page) => page.evaluate(() => widget.step);

/** Replaces every attribute but the id, which is quicker than loading another page. */
export const become = (page, attributes) =>
  page.evaluate((attributes) => {
    for (const name of widget.getAttributeNames()) if (name !== "id") widget.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
    return widget.ready;
  }, attributes);

/** The codes drawn in a frontier's tube, with `…` for its fold. */
export const tube = (page, index = 0) => page.locator(".tube").nth(index).locator(".chip b");

/** Where a code lies on the first map of a two-dial lock with digits 1 to 9. */
export async function cellOf(page, code) {
  const { width } = await part(page, "map").first().boundingBox();
  return { position: { x: ((code[1] - 0.5) * width) / 9, y: ((code[0] - 0.5) * width) / 9 } };
}

/** The colours in that cell: its ground first, and then all of them. */
export function coloursOf(page, code) {
  return part(page, "map")
    .first()
    .evaluate((canvas, [row, column]) => {
      const size = canvas.width / 9;
      const [x, y] = [column, row].map((digit) => (digit - 0.85) * size);
      const { data } = canvas.getContext("2d").getImageData(x, y, size * 0.7, size * 0.7);
      const counts = new Map();
      for (let at = 0; at < data.length; at += 4) {
        const colour = data.slice(at, at + 3).join();
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
      return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
    }, code);
}

export function contrast(...colours) {
  const [one, other] = colours.map((colour) => {
    const [red, green, blue] = colour
      .match(/\d+/g)
      .map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

/** The first example of LeetCode 752. */
export const LEETCODE = {
  start: "0000",
  target: "0202",
  digits: "0-9",
  swaps: "off",
  "dead-ends": "0201 0101 0102 1212 2002",
};

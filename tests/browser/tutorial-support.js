// The lesson's listings, with and without a slip, and how a reader works its editor.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { shared } from "../../scripts/lib/esbuild.js";
import { button, expect } from "./support.js";

/** A listing, with each `[before, after]` of `changes` made in it. */
export function listing(name, ...changes) {
  let source = readFileSync(`www/pages/tutorial/listings/${name}.js`, "utf8");
  for (const [before, after] of changes) {
    if (!source.includes(before)) throw new Error(`${name}.js does not hold ${before}`);
    source = source.replace(before, after);
  }
  return source;
}

/** A module of the page's, as the build would bundle it. */
export async function bundled(contents, format = "iife") {
  const stdin = { contents, resolveDir: "." };
  return (await build({ ...shared, stdin, format, write: false })).outputFiles[0].text;
}

export async function imported(contents) {
  return import(`data:text/javascript,${encodeURIComponent(await bundled(contents, "esm"))}`);
}

/** The English for each mistake that the judge can name. */
export async function mistakeTexts() {
  return (await imported('export { default } from "./www/text/en/tutorial-mistakes.ts";')).default;
}

/** Slips that both the editor and the checker can name. */
export const SLIPS = {
  noWrap: [
    ["up = 1;", "up = 9;"],
    ["down = 9;", "down = 1;"],
  ],
  zero: [
    ["up = 1;", "up = 0;"],
    ["down === 0", "down === -1"],
  ],
  endsSwapped: [["return found;", "return [...found, code.at(-1) + code.slice(1, -1) + code[0]];"]],
  swapsForgotten: [["i < code.length - 1", "false"]],
  swapMissing: [["i < code.length - 1", "i < Math.max(1, code.length - 2)"]],
  turnMissing: [["found.push(withDigit(code, i, down));", ""]],
  sameCode: [["if (start === target) return 0;", ""]],
  stack: [["queue.shift()", "queue.pop()"]],
  offByOne: [["depth[start] = 0", "depth[start] = 1"]],
  gaveUp: [["queue.push(next);", ""]],
  leftovers: [
    ["  const depth = {};\n", ""],
    ["function fewestMoves", "const depth = {};\nfunction fewestMoves"],
  ],
  markedLate: [
    ["const depth = {};", "const depth = {}, seen = {};"],
    ["queue.shift();", "queue.shift(); seen[code] = true;"],
    ["depth[next] === undefined", "!seen[next]"],
  ],
};

export const editorOf = (step) => step.getByRole("textbox");
export const codeIn = async (step) =>
  (await editorOf(step).locator(".cm-line").allTextContents()).join("\n");

export async function writeCode(step, source) {
  await editorOf(step).press("ControlOrMeta+a");
  await step.page().keyboard.insertText(source);
}

/** Checks `source`, or else what is in the editor, and returns the verdict once it is in. */
export async function check(step, source) {
  if (source === undefined) await button(step, "Check my code").click();
  else await writeCode(step, source).then(() => step.page().keyboard.press("Control+Enter"));
  await expect(step.locator(".headline")).toBeVisible();
  return step.locator(".verdict");
}

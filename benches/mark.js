// Marking a class of 120 Python files, from choosing them to the last row. Python starts cold.

import { readFileSync } from "node:fs";
import { serve } from "../scripts/lib/serve.js";
import { browser } from "./fresh-page.js";
import { report } from "./support.js";

const FILES = 120;
const GOAL_SECONDS = 180;

const right = readFileSync("www/elements/exercise/listings/search.py", "utf8");
/** A right program meets every case, and an endless one runs to its limit, so those cost most. */
const CLASS = [
  ...Array(8).fill(right),
  right.replace("popleft()", "pop()"),
  `${right}\nwhile True: pass\n`,
];

const server = await serve("dist/site", 0);
const page = await browser.newPage();
await page.goto(`${server.url}mark.html?task=search&lang=en`);
const files = Array.from({ length: FILES }, (_, index) => ({
  name: `student-${index}.py`,
  mimeType: "text/plain",
  buffer: Buffer.from(`# Student ${index}\n${CLASS[index % CLASS.length]}`),
}));

const began = performance.now();
await page.locator("#files").setInputFiles(files);
const tally = await page
  .locator(".done #tally")
  .filter({ hasText: `of ${FILES}` })
  .textContent({ timeout: 0 });
const seconds = (performance.now() - began) / 1000;
const passes = (FILES / CLASS.length) * CLASS.filter((code) => code === right).length;
if (!tally?.startsWith(`${passes} of`)) throw new Error(`${tally}, where ${passes} should pass`);
report(
  `Mark ${FILES} Python files`,
  `${seconds.toFixed(0)} s`,
  `${GOAL_SECONDS} s`,
  seconds <= GOAL_SECONDS,
);
await browser.close();
server.close();

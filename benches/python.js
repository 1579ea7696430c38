// Checking a right answer in Python, once Python has loaded.

import { readFileSync } from "node:fs";
import { serve } from "../scripts/lib/serve.js";
import { browser, reportTimes } from "./fresh-page.js";

const GOAL_MILLISECONDS = {
  neighbours: 2000,
  search: 2000,
  route: 2000,
  vault: 2000,
  leetcode: 5000,
};

const server = await serve("dist/site", 0);
const page = await browser.newPage();
await page.goto(`${server.url}tutorial.html?language=python#neighbours`);
await page.locator("#neighbours .cm-editor").waitFor();

function timeCheck(task) {
  const code = readFileSync(`www/elements/exercise/listings/${task}.py`, "utf8");
  return page.locator("#neighbours open-the-lock-exercise").evaluate(
    async (element, settings) => {
      const exercise = /** @type {HTMLElementTagNameMap["open-the-lock-exercise"]} */ (element);
      await Object.assign(exercise, settings).ready;
      const began = performance.now();
      if (!(await exercise.check()).passed) throw new Error(`${exercise.task} did not pass`);
      return performance.now() - began;
    },
    { task, code },
  );
}

reportTimes("Python: load from this machine, and check", [await timeCheck("neighbours")]);
for (const [task, goal] of Object.entries(GOAL_MILLISECONDS)) {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await timeCheck(task));
  reportTimes(`Python: check ${task}`, times, goal);
}
await browser.close();
server.close();

// Timing the elements in Chromium, each time in a new page, as on a reader's first visit.

import { chromium } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "../scripts/lib/browser.js";
import { median, report } from "./support.js";

export const browser = await chromium.launch({
  executablePath: await ensureChromium(),
  args: QUIET_FLAGS,
});

/** Runs `task` in a new page that has the embed script, `settle()` and `timeFrame(work)`. */
export async function inFreshPage(task, argument, options = {}) {
  const { deviceScaleFactor = 2 } = options;
  const page = await browser.newPage({
    viewport: { width: 1000, height: 1000 },
    deviceScaleFactor,
  });
  // Let the new process finish starting, which would otherwise share the cores with the timing.
  await page.waitForTimeout(1000);
  await page.addScriptTag({ path: "dist/open-the-lock.js" });
  await page.evaluate(() => {
    // No reader acts within half a second of first seeing the widget.
    window.settle = () => new Promise((resolve) => setTimeout(resolve, 500));
    // A frame begins with its first callback, which may be the widget's own.
    const request = requestAnimationFrame;
    let frame = 0;
    let began = 0;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== frame) began = performance.now();
        frame = time;
        callback(time);
      });
    // From then until the browser has run `work`, laid it out and painted it.
    window.timeFrame = async (work) => {
      await new Promise(requestAnimationFrame);
      work();
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      return performance.now() - began;
    };
  });
  const result = await page.evaluate(task, argument);
  await page.close();
  return result;
}

/** `goal` is in milliseconds, and holds for the median. */
export function reportTimes(name, times, goal) {
  const sorted = times.toSorted((a, b) => a - b);
  const most = sorted[Math.floor(0.95 * sorted.length)];
  const worst = sorted.at(-1);
  const figure = `median ${median(times).toFixed(1)} ms, 95% ${most.toFixed(1)} ms, worst ${worst.toFixed(1)} ms`;
  report(name, figure, goal && `${goal} ms`, median(times) <= goal);
}

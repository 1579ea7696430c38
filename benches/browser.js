// The elements in Chromium: a large puzzle's set-up and moves, and scrubbing the search view.

import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "../scripts/lib/browser.js";
import { median, randomCode, randomNumbers, report } from "./support.js";

const browser = await chromium.launch({
  executablePath: await ensureChromium(),
  args: QUIET_FLAGS,
});

/** A new page each time, so that the engine is as cold as a reader would find it. */
async function inFreshPage(task, argument, deviceScaleFactor = 2) {
  const page = await browser.newPage({
    viewport: { width: 1000, height: 1000 },
    deviceScaleFactor,
  });
  // Let the new process finish starting, which would otherwise share the cores with the timing.
  await page.waitForTimeout(1500);
  await page.addScriptTag({ path: "dist/open-the-lock.js" });
  await page.evaluate(() => {
    // No reader acts within half a second of first seeing the widget.
    window.settle = () => new Promise((resolve) => setTimeout(resolve, 500));
    // A frame begins with its first callback, which may be the widget's own.
    const request = requestAnimationFrame;
    let [frame, began] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== frame) [frame, began] = [time, performance.now()];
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

async function playLargeLock({ puzzle, detour }) {
  const loadBegan = performance.now();
  await OpenTheLock.init();
  const began = performance.now();
  const lock = document.body.appendChild(
    Object.assign(document.createElement("open-the-lock"), puzzle),
  );
  await lock.ready;
  const ready = performance.now() - began;
  await timeFrame(() => {});
  const painted = performance.now() - began;
  await settle();

  const times = [];
  for (const move of detour) {
    const isBlocked = lock.shadowRoot.querySelector(`.blocked[value=${move}]`);
    if (!isBlocked) times.push(await timeFrame(() => lock.play(move)));
  }
  while (!lock.state.solved) {
    let route;
    times.push(await timeFrame(() => (route = lock.hint())));
    times.push(await timeFrame(() => lock.play(route.moves[0])));
  }
  const review = Math.max(await timeFrame(() => {}), await timeFrame(() => {}));
  const expected = OpenTheLock.distance(puzzle.start, puzzle.target, {
    digits: "0-9",
    deadEnds: puzzle.deadEnds,
  });
  return {
    load: began - loadBegan,
    ready,
    painted,
    review,
    times,
    agrees: lock.state.optimal === expected,
  };
}

async function scrub() {
  const puzzle = { start: "1234", target: "6789" };
  const search = document.body.appendChild(
    Object.assign(document.createElement("open-the-lock-search"), puzzle),
  );
  await search.ready;
  await settle();
  const scrubber = search.shadowRoot.querySelector("input");
  const times = [];
  for (let frame = 0; frame <= 200; frame++) {
    scrubber.valueAsNumber = Math.round(Number(scrubber.max) * (1 - Math.abs(frame - 100) / 100));
    times.push(await timeFrame(() => scrubber.dispatchEvent(new Event("input"))));
  }
  return times;
}

function reportTimes(name, times, goal) {
  const sorted = times.toSorted((a, b) => a - b);
  const [most, worst] = [sorted[Math.floor(0.95 * sorted.length)], sorted.at(-1)];
  const figure = `median ${median(times).toFixed(1)} ms, 95% ${most.toFixed(1)} ms, worst ${worst.toFixed(1)} ms`;
  report(name, figure, goal && `${goal} ms at worst`, worst < goal);
}

const below = randomNumbers(752);

/** Every turn that ends on `target` is dead, which defeats pairing and forces a full search. */
function walls(target) {
  const turned = (dial, by) => [...target].with(dial, (Number(target[dial]) + by) % 10).join("");
  return [...target].flatMap((_, dial) => [turned(dial, 1), turned(dial, 9)]);
}

for (const isWalled of [false, true]) {
  const games = [];
  for (let game = 0; game < 7; game++) {
    const [start, target, ...scattered] = Array.from({ length: 1002 }, () => randomCode(below, 6));
    const deadEnds = [...(isWalled ? walls(target) : []), ...scattered].slice(0, 1000);
    const detour = Array.from({ length: 10 }, () => `${"UDS"[below(3)]}${1 + below(5)}`);
    games.push(
      await inFreshPage(playLargeLock, {
        puzzle: { start, target, deadEnds, digits: "0-9" },
        detour,
      }),
    );
  }
  assert(
    games.every(({ agrees }) => agrees),
    "the answers disagree",
  );
  if (!isWalled)
    reportTimes(
      "loading the engine",
      games.map(({ load }) => load),
    );
  console.log(
    `six dials, 1,000 dead ends, ${isWalled ? "some walling the target in" : "at random"}`,
  );
  reportTimes(
    "  puzzle ready",
    games.map(({ ready }) => ready),
    100,
  );
  reportTimes(
    "  first painted",
    games.map(({ painted }) => painted),
  );
  reportTimes(
    "  each move and hint",
    games.flatMap(({ times }) => times),
    16,
  );
  reportTimes(
    "  the review, after the win",
    games.map(({ review }) => review),
  );
}
for (const density of [1, 2]) {
  reportTimes(
    `scrubbing the classic lock, ${density}× screen`,
    await inFreshPage(scrub, null, density),
    16,
  );
}
await browser.close();

// <open-the-lock> in Chromium: how soon a six-dial lock is ready, and how long each move takes.

import assert from "node:assert/strict";
import { distance, init } from "../dist/index.js";
import { browser, inFreshPage, reportTimes } from "./fresh-page.js";
import { randomCode, randomNumbers } from "./support.js";

await init();
const below = randomNumbers(752);

/** Opens a lock, and if there is a `detour`, plays it and then follows hints to the end. */
async function timeLock({ puzzle, detour }) {
  await OpenTheLock.init();
  const began = performance.now();
  const lock = document.body.appendChild(
    Object.assign(document.createElement("open-the-lock"), puzzle),
  );
  await lock.ready;
  const ready = performance.now() - began;
  if (!detour) return { ready, optimal: lock.state.optimal };
  await timeFrame(() => {});
  const painted = performance.now() - began;
  await settle();

  const times = [];
  const press = (control) => timeFrame(() => control.click());
  const find = (selector) => lock.shadowRoot.querySelector(selector);
  const hint = find(".hint-tool");
  for (const move of detour) times.push(await press(find(`[value=${move}]`)));
  while (!lock.state.solved) times.push(await press(find(".hinted") ?? hint));
  // The review waits for the opening, which any key skips.
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
  const review = Math.max(await timeFrame(() => {}), await timeFrame(() => {}));
  return { ready, painted, review, times, optimal: lock.state.optimal };
}

/** Every turn that ends on `code`, which defeats pairing. */
function wallRound(code) {
  const turned = (dial, by) => [...code].with(dial, (Number(code[dial]) + by) % 10).join("");
  return [...code].flatMap((_, dial) => [turned(dial, 1), turned(dial, 9)]);
}

const RULES = {
  pins: () => ({ pins: [[1, 4], [1, 3, 6], [2], [1, 2, 5, 6]][below(4)] }),
  gears: () => ({ gears: ["2-3", "1-2 5-6", "3-4-5"][below(3)].split(" ").map(places) }),
  "a wall round the target": (target) => ({ deadEnds: wallRound(target) }),
};

function places(gear) {
  return gear.split("-").map(Number);
}

/** Optima of 10 are the slowest that the goal covers, so every lock has that. */
function deal(rulesFor) {
  for (;;) {
    const start = randomCode(below, 6);
    const target = randomCode(below, 6);
    if (distance(start, target, { digits: "0-9" }) > 10) continue;
    const rules = { digits: "0-9", ...rulesFor(target) };
    if (distance(start, target, rules) === 10) return { start, target, ...rules };
  }
}

async function timePlay() {
  for (const [name, rulesFor] of Object.entries(RULES)) {
    const games = [];
    for (let game = 0; game < 5; game++) {
      const detour = Array.from({ length: 4 }, () => `${"UDS"[below(3)]}${1 + below(5)}`);
      games.push(await inFreshPage(timeLock, { puzzle: deal(rulesFor), detour }));
    }
    const all = (field) => games.flatMap((game) => game[field]);
    assert.deepEqual(all("optimal"), Array(5).fill(10));
    console.log(`six dials, ${name}, an optimum of 10`);
    reportTimes("  ready", all("ready"), 50);
    reportTimes("  first painted", all("painted"));
    reportTimes("  each move and hint", all("times"), 16);
    reportTimes(
      "  the winning move",
      games.map(({ times }) => times.at(-1)),
      16,
    );
    reportTimes("  the review, after the win", all("review"));
  }
}

/** Presses Hint twice, for the idea and then the move. */
async function timeHints({ puzzle }) {
  await OpenTheLock.init();
  const lock = document.body.appendChild(
    Object.assign(document.createElement("open-the-lock"), puzzle),
  );
  await lock.ready;
  await settle();
  const press = () => lock.shadowRoot.querySelector(".hint-tool").click();
  return [await timeFrame(press), await timeFrame(press)];
}

/** The furthest locks have the most shortest routes for a hint to compare. */
async function timeFarHints() {
  const far = { start: "000001", target: "555556", digits: "0-9" };
  const kinds = {
    classic: {},
    "two pins": { pins: [1, 4] },
    "a gear": { gears: "3-4" },
    "a wall": { deadEnds: wallRound(far.target) },
  };
  console.log("the first two hints on the furthest six-dial locks");
  for (const [name, rules] of Object.entries(kinds)) {
    const times = [];
    const puzzle = { ...far, ...rules };
    while (times.length < 6) times.push(...(await inFreshPage(timeHints, { puzzle })));
    reportTimes(`  ${name}`, times, 16);
  }
}

async function timeSlowest() {
  const far = { start: "000001", target: "555556", digits: "0-9" };
  const many = Array.from({ length: 99_000 }, () => randomCode(below, 6));
  const walled = {
    "far, with a wall": { ...far, deadEnds: wallRound(far.target) },
    "the same, and 99,000 dead ends": { ...far, deadEnds: [...wallRound(far.target), ...many] },
  };
  const placed = {
    "far, with five pins": { ...far, pins: [1, 2, 3, 4, 5] },
    "out of reach behind gears": { ...far, start: "000000", gears: "1-2 3-4 5-6" },
    "a pin, and 99,000 dead ends": { ...far, pins: [1], deadEnds: many },
  };
  console.log("the slowest six-dial locks, until ready");
  for (const [name, puzzle] of Object.entries({ ...walled, ...placed })) {
    const times = [];
    while (times.length < 3) times.push((await inFreshPage(timeLock, { puzzle })).ready);
    reportTimes(`  ${name}`, times);
  }
}

const [part] = process.argv.slice(2);
const parts = { play: timePlay, hints: timeFarHints, slowest: timeSlowest };
for (const [name, time] of Object.entries(parts)) if (!part || part === name) await time();
await browser.close();

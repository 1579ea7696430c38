// The search view in Chromium: scrubbing classic searches, and opening six-dial ones.

import assert from "node:assert/strict";
import { browser, inFreshPage, reportTimes } from "./fresh-page.js";
import { report } from "./support.js";

/** From the first step to the last and back, by the scrubber. */
async function scrub(properties) {
  const search = Object.assign(document.createElement("open-the-lock-search"), properties);
  await document.body.appendChild(search).ready;
  await settle();
  const scrubber = search.shadowRoot.querySelector("input");
  const times = [];
  for (let frame = 0; frame <= 120; frame++) {
    scrubber.valueAsNumber = Math.round(Number(scrubber.max) * (1 - Math.abs(frame - 60) / 60));
    times.push(await timeFrame(() => scrubber.dispatchEvent(new Event("input"))));
  }
  return times;
}

/** From adding the element, with the engine loaded but cold, until it is ready. */
async function open(properties) {
  let memory;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Real, [module, imports]) {
      const instance = new Real(module, imports);
      memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
      return instance;
    },
  });
  await OpenTheLock.init();
  const began = performance.now();
  const before = memory.buffer.byteLength;
  const search = Object.assign(document.createElement("open-the-lock-search"), properties);
  await document.body.appendChild(search).ready;
  const time = performance.now() - began;
  const bytes = memory.buffer.byteLength - before;
  Object.assign(search, { quiz: false, step: "end" });
  const { searches } = search.state;
  const { start, target, digits, deadEnds, pins, gears } = properties;
  const optimal = OpenTheLock.distance(start, target, { digits, deadEnds, pins, gears });
  return {
    time,
    bytes,
    discovered: searches.reduce((sum, { discovered }) => sum + discovered, 0),
    agrees: searches.every(({ route }) => (route ? route.length > optimal : optimal === null)),
  };
}

const classic = { start: "1234", target: "6789" };
const show = "controls map frontier code chart legend";
const withTree = "controls tree frontier legend";
const withMap = "controls map frontier legend";
for (const [name, properties, deviceScaleFactor] of [
  ["the default pair as maps, 1× screen", { ...classic, show: withMap }, 1],
  ["the default pair as maps", { ...classic, show: withMap }, 2],
  ["a stack and A*, with code", { ...classic, algorithm: "dfs astar", show }, 2],
  ["a queue and a stack, two dials", { start: "11", target: "56", algorithm: "bfs dfs", show }, 2],
  [
    "a queue and a stack as trees, two dials",
    { start: "11", target: "56", algorithm: "bfs dfs" },
    2,
  ],
  ["one tree", { ...classic, algorithm: "bfs", show: withTree }, 2],
  ["the default pair as trees", classic, 2],
  ["a stack and A* as trees", { ...classic, algorithm: "dfs astar", show: withTree }, 2],
  ["the default pair as trees, six dials", { start: "123456", target: "654321" }, 2],
]) {
  const times = await inFreshPage(scrub, properties, { deviceScaleFactor });
  console.log(`scrubbing ${name}`);
  reportTimes("  forwards", times.slice(0, 61), 16);
  reportTimes("  backwards", times.slice(61), 16);
}

const far = { start: "000000", target: "555555", digits: "0-9" };
/** Swaps leave the target as it is, so these cut it off, and a search floods the whole lock. */
const walls = [..."555555"].flatMap((_, dial, digits) =>
  ["4", "6"].map((digit) => digits.with(dial, digit).join("")),
);
/** @type {[string, object, string[]][]} */
const LARGE = [
  ["3 moves away", { ...far, target: "010901" }, ["both"]],
  [
    "with pins and a gear",
    { start: "918273", target: "364551", pins: [1, 6], gears: [[3, 4]] },
    ["both", "dfs", "greedy", "astar"],
  ],
  ["the farthest target", far, ["both", "dfs", "greedy", "astar"]],
  ["a target walled in", { ...far, deadEnds: walls }, ["both", "dfs", "greedy", "astar"]],
];
for (const [name, puzzle, algorithms] of LARGE) {
  console.log(`opening six dials, ${name}`);
  for (const algorithm of algorithms) {
    const { time, bytes, discovered, agrees } = await inFreshPage(open, { ...puzzle, algorithm });
    assert(agrees, "the answers disagree");
    const figure = `${time.toFixed(0)} ms, ${(bytes / 1e6).toFixed(1)} MB for ${discovered.toLocaleString("en")} codes`;
    report(`  ${algorithm}`, figure);
  }
}

console.log("opening a quiz of ten questions, six dials, a target walled in");
for (const algorithm of ["bfs", "dfs", "greedy", "astar"]) {
  const puzzle = { ...far, deadEnds: walls, algorithm };
  const plain = await inFreshPage(open, puzzle);
  let slowest = 0;
  for (const step of [700_000, 990_000]) {
    const { time } = await inFreshPage(open, { ...puzzle, quiz: true, questions: 10, step });
    slowest = Math.max(slowest, time);
  }
  report(
    `  ${algorithm}`,
    `${slowest.toFixed(0)} ms, and ${plain.time.toFixed(0)} ms with no quiz`,
  );
  assert(slowest < 3 * plain.time, "a quiz costs far more than its search");
}
await browser.close();

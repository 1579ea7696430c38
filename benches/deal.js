// Dealing in the shipped wasm: every kind, size and grade, and a year of vaults.

import { execFileSync } from "node:child_process";
import { generate, init, vault } from "../dist/index.js";
import { GRADES, median, report } from "./support.js";

const GOAL = 50;
const SEEDS = 200;
/** @type {[import("../dist/index.js").Kind, number[]][]} */
const SIZES = [
  ["pins", [2, 3, 4, 5, 6]],
  ["gears", [3, 4, 5, 6]],
  ["mixed", [3, 4, 5, 6]],
  ["maze", [2]],
];

function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

function reportTimes(name, times) {
  const worst = Math.max(...times);
  const figure = `median ${median(times).toFixed(2)} ms, worst ${worst.toFixed(1)} ms`;
  report(name, figure, `${GOAL} ms`, worst < GOAL);
}

/** A player's first deal runs before the engine is optimised, so each takes a new process. */
function timeFirstDeal(options) {
  const run = [import.meta.filename, JSON.stringify(options)];
  return Number(execFileSync(process.execPath, run, { encoding: "utf8" }));
}

const each = (count, work) => Array.from({ length: count }, (_, index) => work(index));

await init();
if (process.argv[2]) {
  console.log(time(() => generate(JSON.parse(process.argv[2]))));
} else {
  for (const [kind, sizes] of SIZES) {
    for (const dials of sizes) {
      const timesOf = (difficulty) =>
        each(SEEDS, (seed) => time(() => generate({ kind, dials, difficulty, seed })));
      reportTimes(`generate, ${kind}, ${dials} dials`, GRADES.flatMap(timesOf));
    }
    const largest = { kind, dials: sizes.at(-1), difficulty: "hard" };
    const firsts = each(10, (seed) => timeFirstDeal({ ...largest, seed }));
    reportTimes(`first deal, ${kind}, ${largest.dials} dials, hard`, firsts);
  }
  const dates = each(365, (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
  reportTimes(
    "vault",
    dates.map((date) => time(() => vault(date))),
  );
}

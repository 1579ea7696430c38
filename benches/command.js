// The native command against a C++ program, as whole processes that read and write files.

import assert from "node:assert/strict";
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { aptInstall, canUseApt } from "../scripts/lib/browser.js";
import { main, root, run, Stop, which } from "../scripts/lib/shell.js";
import { median, randomCode, randomNumbers, report } from "./support.js";

const dir = join(root, "target", "bench");
const ours = join(root, "target", "release", "open-the-lock");
const rival = join(dir, "rival");
const input = join(dir, "input.txt");
const output = join(dir, "output.txt");

function writeCases(millions) {
  const below = randomNumbers(1195);
  writeFileSync(input, `${millions * 1e6}\n`);
  for (let million = 0; million < millions; million++) {
    const cases = Array.from(
      { length: 1e6 },
      () => `${randomCode(below)}\n${randomCode(below)}\n\n`,
    );
    appendFileSync(input, cases.join(""));
  }
}

function milliseconds(program, args = []) {
  const files = [openSync(input, "r"), openSync(output, "w")];
  const began = performance.now();
  run(program, args, { stdio: [...files, "inherit"] });
  const time = performance.now() - began;
  for (const file of files) closeSync(file);
  return time;
}

function peakMegabytes() {
  const log = join(dir, "memory.txt");
  milliseconds(which("time"), ["--format=%M", `--output=${log}`, ours]);
  return (Number(readFileSync(log, "utf8")) * 1024) / 1e6;
}

await main(() => {
  const missing = ["g++", "time"].filter((name) => !which(name));
  if (missing.length > 0 && !canUseApt()) throw new Stop("This benchmark needs g++ and GNU time.");
  if (missing.length > 0) aptInstall(missing);
  mkdirSync(dir, { recursive: true });
  run("cargo", ["build", "--release", "--locked", "--target-dir", "target"]);
  run("g++", ["-O2", "benches/rival.cpp", "-o", rival]);

  for (const [millions, rounds] of [
    [1, 15],
    [10, 3],
  ]) {
    writeCases(millions);
    const rivalTimes = [];
    const ourTimes = [];
    for (let round = 0; round < rounds; round++) {
      rivalTimes.push(milliseconds(rival));
      const expected = readFileSync(output);
      ourTimes.push(milliseconds(ours));
      assert(readFileSync(output).equals(expected), "the answers disagree");
    }
    const theirs = median(rivalTimes);
    const time = median(ourTimes);
    const memory = peakMegabytes();
    const name = `the command, ${millions} million cases`;
    const figure = `${time.toFixed(0)} ms, ${(theirs / time).toFixed(2)}× the C++ rival's ${theirs.toFixed(0)} ms`;
    report(name, figure, millions === 1 && "3×", theirs / time >= 3);
    report("  its peak memory", `${memory.toFixed(1)} MB`, millions === 1 && "16 MB", memory < 16);
  }
});

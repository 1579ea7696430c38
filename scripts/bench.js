import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { attempt, chosenFrom, main, Stop, say } from "./lib/shell.js";

/** Each file of benches/ that measures something, and whether it needs a browser. */
const BENCHMARKS = {
  functions: false,
  hints: false,
  deal: false,
  command: false,
  browser: true,
  search: true,
  python: true,
  mark: true,
  load: true,
};

await main(async () => {
  const chosen = chosenFrom(Object.keys(BENCHMARKS), "benchmark");
  await buildAll();
  const missed = [];
  for (const [name, needsBrowser] of Object.entries(BENCHMARKS)) {
    if (!chosen.includes(name)) continue;
    if (needsBrowser) await ensureChromium();
    say(`Benchmark: ${name}`);
    if (!attempt(process.execPath, [`benches/${name}.js`])) missed.push(name);
  }
  if (missed.length) throw new Stop(`These failed, or missed a goal: ${missed.join(", ")}.`);
});

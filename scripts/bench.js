import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { chosenFrom, main, run, say } from "./lib/shell.js";

await main(async () => {
  const chosen = chosenFrom(["functions", "command", "deal", "browser"], "benchmark");
  await buildAll();
  if (chosen.includes("browser")) await ensureChromium();
  for (const name of chosen) {
    say(`Benchmark: ${name}`);
    run(process.execPath, [`benches/${name}.js`]);
  }
});

import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { main, run, Stop, say } from "./lib/shell.js";

const ALL = ["functions", "command", "browser"];

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;
  const unknown = chosen.find((name) => !ALL.includes(name));
  if (unknown) throw new Stop(`There is no benchmark "${unknown}"; choose from ${ALL.join(", ")}.`);
  await buildAll();
  if (chosen.includes("browser")) await ensureChromium();
  for (const name of chosen) {
    say(`Benchmark: ${name}`);
    run(process.execPath, [`benches/${name}.js`]);
  }
});

import { join } from "node:path";
import { buildAll } from "./lib/build.js";
import { serve } from "./lib/serve.js";
import { main, root, Stop } from "./lib/shell.js";
import { keepBuilt } from "./lib/watch.js";

const SOURCES = ["src", "www", "lesson", "scripts", "index.html", "Cargo.toml", "Cargo.lock"];

await main(async () => {
  const port = Number(process.env.PORT || 8195);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Stop(`PORT is "${process.env.PORT}"; use a number from 0 to 65535.`);
  }
  const whenBuilt = keepBuilt(root, SOURCES, ["scripts/build.js", "--any-size"]);
  await buildAll({ strictBudget: false });
  const { url } = await serve(join(root, "dist", "site"), port, whenBuilt);
  console.log(`\nOpen the Lock is at ${url} (a changed source is rebuilt; Ctrl+C stops it)`);
});

import { join } from "node:path";
import { ensurePackages } from "./lib/packages.js";
import { main, root, Stop } from "./lib/shell.js";

const SOURCES = ["src", "www", "lesson", "scripts", "index.html", "Cargo.toml", "Cargo.lock"];

await main(async () => {
  const port = Number(process.env.PORT || 8195);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Stop(`PORT is "${process.env.PORT}"; use a number from 0 to 65535.`);
  }
  ensurePackages();
  // These import packages that may only just have been installed.
  const { serve } = await import("./lib/serve.js");
  const { keepBuilt } = await import("./lib/watch.js");
  const { whenBuilt, close } = await keepBuilt(root, SOURCES, ["scripts/build.js", "--debug"]);
  if (await whenBuilt()) {
    await close();
    throw new Stop("The build failed, for the reason above.");
  }
  const { url } = await serve(join(root, "dist", "site"), port, whenBuilt);
  console.log(`\nOpen the Lock is at ${url} (a changed source is rebuilt; Ctrl+C stops it)`);
});

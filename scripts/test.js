import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { runTool } from "./lib/packages.js";
import { main, root, runAsync, say } from "./lib/shell.js";

function testRust() {
  return runAsync("cargo", ["test", "--quiet", "--locked", "--workspace", "--exclude=wasm-tools"]);
}

function testUnits() {
  // Node 20 takes no pattern, and later versions take no folder.
  const unit = join(root, "tests", "unit");
  const files = readdirSync(unit).filter((file) => file.endsWith(".test.js"));
  return runAsync(process.execPath, ["--test", ...files.map((file) => join(unit, file))]);
}

await main(async () => {
  await buildAll();
  await ensureChromium();

  say("Running the Rust tests, and the unit tests in Node");
  // Both finish before a failure is reported, so that no test outlives this script.
  for (const result of await Promise.allSettled([testRust(), testUnits()])) {
    if (result.status === "rejected") throw result.reason;
  }

  say("Testing the built files in Chromium");
  runTool("@playwright/test", "playwright", ["test"]);
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { checkPython } from "./lib/hosts.js";
import { runTool } from "./lib/packages.js";
import { main, root, run, say } from "./lib/shell.js";

await main(async () => {
  await buildAll();
  await ensureChromium();

  say("Checking format, lints and types");
  run("cargo", ["fmt", "--all", "--check"]);
  const everything = ["--locked", "--workspace", "--all-targets", "--all-features"];
  run("cargo", ["clippy", ...everything, "--", "--deny", "warnings"]);
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  runTool("typescript", "tsc", ["--project", "."]);
  runTool("typescript", "tsc", ["--project", "scripts"]);
  checkPython();

  say("Running the Rust tests");
  run("cargo", ["test", "--locked", "--workspace", "--exclude", "wasm-tools"]);

  say("Running the unit tests in Node");
  // Node 20 takes no pattern, and later versions take no folder.
  const unit = join(root, "tests", "unit");
  const files = readdirSync(unit).filter((file) => file.endsWith(".test.js"));
  run(process.execPath, ["--test", ...files.map((file) => join(unit, file))]);

  say("Testing the built files in Chromium");
  runTool("@playwright/test", "playwright", ["test"]);
});

import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { runTool } from "./lib/packages.js";
import { main, run, say } from "./lib/shell.js";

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

  say("Running the Rust tests");
  run("cargo", ["test", "--locked", "--workspace", "--exclude", "wasm-tools"]);

  say("Testing the built files in Node and Chromium");
  runTool("@playwright/test", "playwright", ["test"]);
});

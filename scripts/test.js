import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync, readFileSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { checkPython } from "./lib/hosts.js";
import { runTool } from "./lib/packages.js";
import { main, root, run, Stop, say } from "./lib/shell.js";

/** Uses the cores that other work leaves idle, and prints its output in one piece at the end. */
async function testRustInBackground() {
  const log = join(root, "target", "test-rust.log");
  const file = openSync(log, "w");
  const script = join(root, "scripts", "test-rust.js");
  const child = spawn(process.execPath, [script], { stdio: ["ignore", file, file] });
  // A larger number is a lower priority, and only root may choose a smaller one.
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  if (child.pid) setPriority(child.pid, priority);
  const [status] = await once(child, "close");
  process.stderr.write(readFileSync(log));
  if (status !== 0) throw new Stop("Rust's checks or tests failed, for the reason above.");
}

async function testAllButRust() {
  await ensureChromium();
  say("Checking the format, lints and types of the scripts and the Python");
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  for (const project of [".", "scripts", "benches"]) {
    runTool("typescript", "tsc", ["--project", project]);
  }
  checkPython();

  say("Running the unit tests in Node");
  // Node 20 takes no pattern, and later versions take no folder.
  const unit = join(root, "tests", "unit");
  const files = readdirSync(unit).filter((file) => file.endsWith(".test.js"));
  run(process.execPath, ["--test", ...files.map((file) => join(unit, file))]);

  say("Testing the built files in Chromium");
  runTool("@playwright/test", "playwright", ["test"]);
  say("Waiting for Rust's checks and tests");
}

await main(async () => {
  await buildAll();
  for (const result of await Promise.allSettled([testRustInBackground(), testAllButRust()])) {
    if (result.status === "rejected") throw result.reason;
  }
});

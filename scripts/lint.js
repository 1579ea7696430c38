// Format, lints, types and documentation. These are not in `npm test`, because a newer compiler's
// new lint should not fail a newcomer's first test run.

import { buildAll } from "./lib/build.js";
import { checkPython } from "./lib/hosts.js";
import { runTool } from "./lib/packages.js";
import { main, run, say } from "./lib/shell.js";
import { compileArgsOf, WASM_BUILDS, withoutLocalPaths } from "./lib/wasm.js";

const DENY = "--deny=warnings";
const WORKSPACE = ["--quiet", "--locked", "--workspace", "--all-features"];

await main(async () => {
  // The sources take their types from the bindings, and the benchmarks from dist/.
  await buildAll();

  say("Checking the format, lints and types of the scripts and the Python");
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  for (const project of [".", "scripts", "benches"]) {
    runTool("typescript", "tsc", ["--project", project]);
  }
  checkPython();

  say("Checking Rust's format, lints and documentation");
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", ...WORKSPACE, "--all-targets", "--", DENY]);
  for (const build of WASM_BUILDS) {
    run("cargo", ["clippy", "--quiet", ...compileArgsOf(build), "--", DENY], {
      env: withoutLocalPaths(),
    });
  }
  run("cargo", ["doc", ...WORKSPACE, "--no-deps"], { env: { ...process.env, RUSTDOCFLAGS: DENY } });
});

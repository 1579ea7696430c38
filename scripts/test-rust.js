// Rust's part of `npm test`: format, lints, documentation and tests.

import { main, run, say } from "./lib/shell.js";
import { ensureToolchain } from "./lib/toolchain.js";
import { compileArgsOf, WASM_BUILDS, withoutLocalPaths } from "./lib/wasm.js";

/** A newer compiler may have new lints. They should fail CI, but not a newcomer's first test run. */
const LINT_LEVEL = process.env.CI ? "--deny=warnings" : "--cap-lints=warn";
const WORKSPACE = ["--quiet", "--locked", "--workspace"];

await main(() => {
  ensureToolchain();
  say("Checking Rust's format, lints and documentation");
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", ...WORKSPACE, "--all-features", "--all-targets", "--", LINT_LEVEL]);
  for (const build of WASM_BUILDS) {
    const lint = ["clippy", "--quiet", ...compileArgsOf(build), "--", LINT_LEVEL];
    run("cargo", lint, { env: withoutLocalPaths() });
  }
  run("cargo", ["doc", ...WORKSPACE, "--all-features", "--no-deps"], {
    env: { ...process.env, RUSTDOCFLAGS: LINT_LEVEL },
  });

  say("Running the Rust tests");
  run("cargo", ["test", ...WORKSPACE, "--exclude", "wasm-tools"]);
});

// A crate to WebAssembly, with its JavaScript glue.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runTool } from "./packages.js";
import { cargoHome, isDebugBuild, isFile, root, run, say } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

const COMMON = ["--locked", "--target-dir", "target"];
const BINDGEN = [...COMMON, "--package", "wasm-tools", "--example", "bindgen"];
/** What turns a compiled file into the finished ones. */
const RECIPE = ["wasm.js", "../wasm-tools/bindgen.rs", "../../package-lock.json"].map((file) =>
  fileURLToPath(new URL(file, import.meta.url)),
);

/** Panic messages name source files; keep the builder's folders out of them. */
export function withoutLocalPaths() {
  const sources = join(cargoHome, "registry", "src");
  // A build from vendored crates has no registry.
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  const flags = folders.map((dir) => `--remap-path-prefix=${join(sources, dir)}=`);
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

export function buildWasm() {
  say("Compiling Rust to WebAssembly (a few minutes the first time)");
  run("cargo", ["build", "--quiet", ...BINDGEN]);
  compileWasm("open-the-lock", "wasm", "target/web/full");
  compileWasm("open-the-lock", "wasm-lock", "target/web/lock");
  compileWasm("lesson", "wasm", "target/web/lesson");
}

/**
 * Leaves the glue, its types and `module.wasm` in `outDir`. The slow steps are skipped when the
 * compiler's output has not changed.
 * @param {string} name a package of the workspace
 * @param {string} feature which of its bindings to build; the profile has the same name
 * @param {string} outDir from the project's root
 */
function compileWasm(name, feature, outDir) {
  const library = ["--package", name, "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  const settings = ["--no-default-features", "--features", feature, "--profile", feature];
  run("cargo", ["rustc", ...COMMON, ...library, ...settings], { env: withoutLocalPaths() });

  const crate = name.replaceAll("-", "_");
  const compiled = join(root, "target", WASM_TARGET, feature, `${crate}.wasm`);
  const [out, hash] = [join(root, outDir), createHash("sha256").update(`${isDebugBuild}`)];
  for (const file of [compiled, ...RECIPE]) hash.update(readFileSync(file));
  const [stamp, digest] = [join(out, "made-from.sha256"), hash.digest("hex")];
  if (isFile(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(out, { recursive: true, force: true });
  run("cargo", ["run", "--quiet", ...BINDGEN, "--", compiled, out]);
  const finish = isDebugBuild ? copyFileSync : optimise;
  finish(join(out, `${crate}_bg.wasm`), join(out, "module.wasm"));
  writeFileSync(stamp, digest);
}

/**
 * @param {string} input
 * @param {string} result
 */
export function optimise(input, result) {
  runTool("binaryen", "wasm-opt", [input, "-Oz", "-o", result]);
}

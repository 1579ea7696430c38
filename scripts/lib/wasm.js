// A crate to WebAssembly, with its JavaScript glue.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shortenNames } from "./glue.js";
import { toolPath } from "./packages.js";
import { capture, cargoHome, isFile, root, run, say } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

const COMMON = ["--locked", "--target-dir", "target"];
const BINDGEN = [...COMMON, "--package", "wasm-tools", "--example", "bindgen"];
/** What turns a compiled file into the finished ones. */
const RECIPE = ["wasm.js", "glue.js", "../wasm-tools/bindgen.rs", "../../package-lock.json"].map(
  (file) => fileURLToPath(new URL(file, import.meta.url)),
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
  compileWasm("open-the-lock", "target/web");
}

/**
 * Leaves the glue, its types and `optimised.wasm` in `outDir`. The slow steps are skipped when the
 * compiler's output has not changed.
 * @param {string} name a package of the workspace that has a `wasm` feature
 * @param {string} outDir from the project's root
 */
export function compileWasm(name, outDir) {
  say(`Compiling ${name} to WebAssembly (a minute or two the first time)`);
  run("cargo", ["build", "--quiet", ...BINDGEN]);
  const library = ["--package", name, "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  const settings = ["--no-default-features", "--features", "wasm", "--profile", "wasm"];
  run("cargo", ["rustc", ...COMMON, ...library, ...settings], { env: withoutLocalPaths() });

  const crate = name.replaceAll("-", "_");
  const compiled = join(root, "target", WASM_TARGET, "wasm", `${crate}.wasm`);
  const [out, hash] = [join(root, outDir), createHash("sha256")];
  for (const file of [compiled, ...RECIPE]) hash.update(readFileSync(file));
  const [stamp, digest] = [join(out, "made-from.sha256"), hash.digest("hex")];
  if (isFile(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(out, { recursive: true, force: true });
  run("cargo", ["run", "--quiet", ...BINDGEN, "--", compiled, out]);
  const names = optimise(join(out, `${crate}_bg.wasm`), join(out, "optimised.wasm"));
  const glue = join(out, `${crate}.js`);
  writeFileSync(glue, shortenNames(readFileSync(glue, "utf8"), names));
  writeFileSync(stamp, digest);
}

/**
 * Runs wasm-opt, which also shortens the names by which the wasm and its glue call each other.
 * @param {string} input
 * @param {string} result
 * @returns {import("./glue.js").ShortNames}
 */
export function optimise(input, result) {
  // Inlining less, and rebuilding the control flow, both leave code that compresses better.
  const passes = "--one-caller-inline-max-function-size 30 -Oz --flatten --rereloop -Oz --gufa -Oz";
  // The lowest memory is the far end of the stack, which nothing reaches.
  const flags = [
    "--low-memory-unused",
    "--zero-filled-memory",
    "--strip-target-features",
    "--minify-imports-and-exports-and-modules",
  ];
  const command = [toolPath("binaryen", "wasm-opt"), input, ...passes.split(" "), ...flags];
  return JSON.parse(capture(process.execPath, [...command, "-o", result]));
}

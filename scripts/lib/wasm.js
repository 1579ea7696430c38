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
import { toolPath } from "./packages.js";
import { cargoHome, isDebugBuild, isFile, root, run, runAsync, say } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

/** What the game page calls, and a lock by itself does not. */
const NOT_FOR_THE_LOCK = [
  ...["solve", "distance", "applyMove", "bestMoves", "checkRoute", "judge", "judgeCases", "trace"],
  ...["generate", "daily", "vault"],
  ...["scoreWin", "isBetterWin", "mergeGames", "checkHistory", "threadedRoute", "threadedAttempt"],
];

/**
 * Each build has one feature, and the profile of the same name. `files` names the wasm files that
 * are cut from it, each with the exports that it leaves out. Cutting is much quicker than compiling.
 * @type {{ crate: string, feature: string, outDir: string, files?: Record<string, string[]> }[]}
 */
export const WASM_BUILDS = [
  { crate: "open-the-lock", feature: "wasm", outDir: "target/web/full" },
  {
    crate: "open-the-lock",
    feature: "wasm-lock",
    outDir: "target/web/lock",
    files: { module: NOT_FOR_THE_LOCK, game: [] },
  },
  { crate: "lesson", feature: "wasm", outDir: "target/web/lesson" },
];

/** @typedef {(typeof WASM_BUILDS)[number]} WasmBuild */

const COMMON = ["--locked", "--target-dir", "target"];
const BINDGEN = [...COMMON, "--package", "wasm-tools", "--example", "bindgen"];
/** A change to one of these files can change the result, even if the compiler's output is the same. */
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

/**
 * The arguments that tell cargo which code is in a build.
 * @param {WasmBuild} build
 */
export function selectionOf({ crate, feature }) {
  const features = ["--no-default-features", "--features", feature];
  return ["--package", crate, "--target", WASM_TARGET, ...features];
}

/**
 * The arguments that compile or lint a build as it ships.
 * @param {WasmBuild} build
 */
export function compileArgsOf(build) {
  return [...COMMON, ...selectionOf(build), "--lib", "--profile", build.feature];
}

export async function buildWasm() {
  say("Compiling Rust to WebAssembly (a few minutes the first time)");
  run("cargo", ["build", "--quiet", ...BINDGEN]);
  // All at once, because linking and wasm-opt each use only one core.
  await Promise.all(WASM_BUILDS.map(compileWasm));
}

/**
 * Leaves the glue, its types and the wasm files in `outDir`. The slow steps are skipped when the
 * compiler's output has not changed.
 * @param {WasmBuild} build
 */
async function compileWasm(build) {
  const compile = ["rustc", "--quiet", ...compileArgsOf(build), "--crate-type", "cdylib"];
  await runAsync("cargo", compile, { env: withoutLocalPaths() });

  const name = build.crate.replaceAll("-", "_");
  const compiled = join(root, "target", WASM_TARGET, build.feature, `${name}.wasm`);
  const hash = createHash("sha256").update(`${isDebugBuild}`);
  for (const file of [compiled, ...RECIPE]) hash.update(readFileSync(file));
  const digest = hash.digest("hex");
  const out = join(root, build.outDir);
  const stamp = join(out, "made-from.sha256");
  if (isFile(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(out, { recursive: true, force: true });
  await runAsync("cargo", ["run", "--quiet", ...BINDGEN, "--", compiled, out]);
  const whole = join(out, `${name}_bg.wasm`);
  for (const [file, leftOut] of Object.entries(build.files ?? { module: [] })) {
    const result = join(out, `${file}.wasm`);
    if (isDebugBuild) copyFileSync(whole, result);
    else await optimise(whole, result, leftOut);
  }
  writeFileSync(stamp, digest);
}

/**
 * @param {string} input
 * @param {string} result
 * @param {string[]} [leftOut] exports to remove, with the code that only they use
 */
export function optimise(input, result, leftOut = []) {
  const passes = [...leftOut.map((name) => `--remove-exports=${name}`), "-Oz"];
  return runAsync(process.execPath, [
    toolPath("binaryen", "wasm-opt"),
    input,
    ...passes,
    "-o",
    result,
  ]);
}

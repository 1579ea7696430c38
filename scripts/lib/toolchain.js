// Finds or installs a Rust toolchain that can build WebAssembly, and puts it first on PATH.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  attempt,
  cacheDir,
  cargoHome,
  condaInstall,
  isWindows,
  output,
  Stop,
  say,
  which,
} from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const RUSTUP_SECONDS = 90;

const prefix = join(cacheDir, `rust-${CONDA_RUST}`);
/** Written last, so that an interrupted install is never taken for a whole one. */
const finished = join(prefix, "finished");

function hasTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function fromCache() {
  if (!existsSync(finished)) return false;
  const bin = isWindows ? join(prefix, "Library", "bin") : join(prefix, "bin");
  // Cargo prefers the clippy and rustfmt in its home, unless that folder is on PATH, so it goes last.
  process.env.PATH = [bin, process.env.PATH, join(cargoHome, "bin")].join(delimiter);
  return hasTarget();
}

function fromRustup() {
  if (!which("rustup")) return false;
  say(`Adding Rust's WebAssembly target with rustup (for at most ${RUSTUP_SECONDS} s)`);
  // Where its server is out of reach, rustup can hang instead of failing.
  attempt("rustup", ["target", "add", WASM_TARGET], {
    timeout: RUSTUP_SECONDS * 1000,
    killSignal: "SIGKILL",
    stdio: ["ignore", 2, 2],
  });
  return hasTarget();
}

function fromConda() {
  if (!which("micromamba")) return false;
  say(`Installing Rust ${CONDA_RUST} from conda-forge into ${prefix} (about 2 GB, once)`);
  rmSync(prefix, { recursive: true, force: true });
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (!condaInstall(prefix, packages)) return false;
  writeFileSync(finished, "");
  return fromCache();
}

export function ensureToolchain() {
  if (hasTarget() || fromCache() || fromRustup() || fromConda()) return;
  const first = which("rustup") ? "Run" : "Install rustup (https://rustup.rs), then run";
  throw new Stop(
    `Rust cannot build WebAssembly yet. ${first}:\n\n  rustup target add ${WASM_TARGET}\n`,
  );
}

// Rust to target/web: the JavaScript glue, and the wasm as text for inlining.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolPath } from "./packages.js";
import { cargoHome, output, root, run, Stop, say } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

const web = join(root, "target", "web");
const COMMON = ["--locked", "--target-dir", "target"];
const TOOLS = [...COMMON, "--package", "wasm-tools"];

/** Panic messages name source files; keep the builder's folders out of them. */
function withoutLocalPaths() {
  const sources = join(cargoHome, "registry", "src");
  const flags = readdirSync(sources).map((dir) => `--remap-path-prefix=${join(sources, dir)}=`);
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

export function buildWasm() {
  say("Building the wasm tools (about a minute the first time)");
  run("cargo", ["build", ...TOOLS, "--examples"]);

  say("Compiling the engine to WebAssembly");
  const crate = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", "wasm"];
  run("cargo", ["rustc", ...COMMON, ...crate, "--profile", "wasm", "--target", WASM_TARGET], {
    env: withoutLocalPaths(),
  });
  const compiled = join("target", WASM_TARGET, "wasm", "open_the_lock.wasm");
  run("cargo", ["run", "--quiet", ...TOOLS, "--example", "bindgen", "--", compiled, web]);

  say("Shrinking it");
  // Base64 hides a file's repetitions from gzip, so deflate first: a quarter smaller on the wire.
  const deflated = join(web, "optimised.zlib");
  run("cargo", ["run", "--quiet", ...TOOLS, "--example", "deflate", "--", optimise(), deflated]);
  const text = readFileSync(deflated, "base64");
  writeFileSync(join(web, "deflated.js"), `export default "${text}";\n`);
  writeFileSync(
    join(web, "deflated.d.ts"),
    "declare const base64: string;\nexport default base64;\n",
  );
}

/** Runs wasm-opt, and shortens the names by which the wasm and its glue call each other. */
function optimise() {
  const [input, result] = [join(web, "open_the_lock_bg.wasm"), join(web, "optimised.wasm")];
  // Inlining less, and rebuilding the control flow, both leave code that deflates better.
  const passes = "--one-caller-inline-max-function-size 30 -Oz --flatten --rereloop -Oz --gufa -Oz";
  const flags = [
    ...passes.split(" "),
    "--strip-target-features",
    "--minify-imports-and-exports-and-modules",
  ];
  const printed = output(process.execPath, [
    toolPath("binaryen", "wasm-opt"),
    input,
    ...flags,
    "-o",
    result,
  ]);
  if (!printed) throw new Stop("wasm-opt failed.");

  /** @type {{ imports: [string, string, string][], exports: [string, string][] }} */
  const names = JSON.parse(printed);
  const imports = new Map(names.imports.map(([, long, short]) => [long, short]));
  const exports = new Map(names.exports);
  const glue = join(web, "open_the_lock.js");
  const renamed = readFileSync(glue, "utf8")
    .replace('"./open_the_lock_bg.js":', "a:")
    .replace(/\b(__wb\w+): function/g, (_, name) => `${imports.get(name) ?? name}: function`)
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports.get(name) ?? name}`);
  writeFileSync(glue, renamed);
  return result;
}

import { ensurePackages } from "./packages.js";
import { ensureToolchain } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

/** Installs what is missing, then writes dist/. */
export async function buildAll() {
  ensurePackages();
  ensureToolchain();
  await buildWasm();
  // It imports esbuild, which may only just have been installed.
  const { bundle } = await import("./bundle.js");
  await bundle();
}

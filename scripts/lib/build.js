import { ensurePackages } from "./packages.js";
import { ensureToolchain } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

/**
 * Installs what is missing, then writes dist/. The size varies with the compiler's version, so
 * someone who only wants to play or install is not held to the budget.
 */
export async function buildAll({ strictBudget = true } = {}) {
  ensurePackages();
  ensureToolchain();
  buildWasm();
  // It imports esbuild, which may only just have been installed.
  const { bundle } = await import("./bundle.js");
  await bundle(strictBudget);
}

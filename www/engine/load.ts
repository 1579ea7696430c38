// The only importer of the generated bindings. It loads them once.

import * as wasm from "../../target/web/open_the_lock.js";
import packed from "../../target/web/optimised.wasm";
import { lockError } from "./errors.js";
import type { LockError } from "./types.js";
import { unpack } from "./unpack.js";

/** Named one by one, so that the bundler can drop the glue's own loader, which would fetch. */
const bindings = {
  applyMove: wasm.applyMove,
  bestMoves: wasm.bestMoves,
  daily: wasm.daily,
  distance: wasm.distance,
  generate: wasm.generate,
  judge: wasm.judge,
  judgeCases: wasm.judgeCases,
  readPuzzle: wasm.readPuzzle,
  solve: wasm.solve,
  trace: wasm.trace,
  vault: wasm.vault,
  LockGame: wasm.LockGame,
  SearchView: wasm.SearchView,
};

let loaded = false;

/**
 * It takes a few milliseconds, since browsers compile each function when it is first called. Waiting
 * for another thread to do it would cost an element its place in the first frame.
 */
export function loadNow(): void {
  if (loaded) return;
  try {
    wasm.initSync({ module: new WebAssembly.Module(unpack(packed)) });
  } catch (cause) {
    throw explain(cause);
  }
  loaded = true;
}

export function load(): Promise<void> {
  return Promise.resolve().then(loadNow);
}

function explain(cause: unknown): LockError {
  // Browsers agree on no type or wording for this, but each names the policy or its keyword.
  if (/unsafe-eval|\bCSP\b|Content.Security.Policy|embedder/i.test(String(cause))) {
    return lockError(
      "wasm-blocked",
      "this page's Content Security Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src",
    );
  }
  return unavailable(cause);
}

/** The browser's own words, which would only puzzle a reader, are kept in the error's `value`. */
export function unavailable(cause: unknown): LockError {
  const message =
    "WebAssembly could not load; it may be switched off, as in Apple's Lockdown Mode, or the browser may be too old";
  return lockError("wasm-unavailable", message, { value: String(cause).slice(0, 120) });
}

export function isLoaded(): boolean {
  return loaded;
}

export function engine(): typeof bindings {
  if (!loaded) throw lockError("not-ready", "the engine is not loaded yet; await init() first");
  return bindings;
}

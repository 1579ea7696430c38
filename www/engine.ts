// The only importer of the generated bindings. It loads them once.

import deflated from "../target/web/deflated.js";
import * as wasm from "../target/web/open_the_lock.js";
import { lockError } from "./errors.js";
import type { LockError } from "./types.js";

/** Named one by one, so that the bundler can drop the glue's own loader, which would fetch. */
const bindings = {
  applyMove: wasm.applyMove,
  bestMoves: wasm.bestMoves,
  daily: wasm.daily,
  distance: wasm.distance,
  generate: wasm.generate,
  judge: wasm.judge,
  judgeCases: wasm.judgeCases,
  solve: wasm.solve,
  trace: wasm.trace,
  LockGame: wasm.LockGame,
  SearchView: wasm.SearchView,
};

let loading: Promise<void> | undefined;
let loaded = false;

export function load(): Promise<void> {
  loading ??= instantiate().catch((cause: unknown) => {
    loading = undefined;
    throw explain(cause);
  });
  return loading;
}

async function instantiate(): Promise<void> {
  const bytes = Uint8Array.from(atob(deflated), (char) => char.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  wasm.initSync({ module: await WebAssembly.compile(await new Response(stream).arrayBuffer()) });
  loaded = true;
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

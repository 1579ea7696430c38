// Loads the wasm, and replaces it after a fault. Every call into Rust goes through `callEngine`.

import bytes from "#wasm/module.wasm";
import { __wbg_reset_state, initSync } from "#wasm/open_the_lock.js";
import { cannotLoad, isLockError, lockError, stopped } from "./errors.js";

let loaded = false;
let faults = 0;
let mustReset = false;

/**
 * It takes a few milliseconds, since browsers compile each function when it is first called. Waiting
 * for another thread to do it would cost an element its place in the first frame.
 */
export function loadNow(): void {
  if (loaded) return;
  try {
    initSync({ module: bytes });
  } catch (thrown) {
    throw cannotLoad(thrown);
  }
  loaded = true;
}

export function load(): Promise<void> {
  return Promise.resolve().then(loadNow);
}

export function isLoaded(): boolean {
  return loaded;
}

/** It changes with each fault. A Rust object lasts only while it stays the same. */
export function generation(): number {
  return faults;
}

/**
 * Runs a call into Rust, and throws nothing but a `LockError`. Any other exception has cut Rust
 * short, perhaps with a lock held or memory half written, so the next call gets a fresh instance.
 */
export function callEngine<Result>(call: () => Result): Result {
  if (!loaded) {
    throw lockError({ code: "not-ready" }, "the engine is not loaded yet; await init() first");
  }
  try {
    if (mustReset) __wbg_reset_state();
    mustReset = false;
    return call();
  } catch (thrown) {
    if (isLockError(thrown)) throw thrown;
    mustReset = true;
    faults += 1;
    throw stopped(thrown);
  }
}

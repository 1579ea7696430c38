// Loads a wasm module, runs every call into it, and replaces it after a fault.

import { cannotLoad, isLockError, lockError, stopped } from "./errors.js";

/** What wasm-bindgen's glue offers for starting a module. */
interface Glue {
  start(): void;
  /** Swaps the instance for a fresh one. */
  reset(): void;
}

export class Guard {
  isLoaded = false;
  /** It changes with each fault. A Rust object lasts only while it stays the same. */
  generation = 0;
  #mustReset = false;

  constructor(private readonly glue: Glue) {}

  /**
   * It takes a few milliseconds, since browsers compile each function when it is first called.
   * Waiting for another thread to do it would cost an element its place in the first frame.
   */
  load(): void {
    if (this.isLoaded) return;
    try {
      this.glue.start();
    } catch (thrown) {
      throw cannotLoad(thrown);
    }
    this.isLoaded = true;
  }

  /**
   * Runs a call into Rust, and throws nothing but a `LockError`. Any other exception has cut Rust
   * short, perhaps with a lock held or memory half written, so the next call gets a fresh instance.
   */
  readonly call = <Result>(action: () => Result): Result => {
    if (!this.isLoaded) {
      throw lockError({ code: "not-ready" }, "the engine is not loaded yet; await init() first");
    }
    try {
      if (this.#mustReset) this.glue.reset();
      this.#mustReset = false;
      return action();
    } catch (thrown) {
      if (isLockError(thrown)) throw thrown;
      this.#mustReset = true;
      this.generation += 1;
      throw stopped(thrown);
    }
  };
}

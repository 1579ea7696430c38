import { callEngine, engine } from "./load.js";

/**
 * An object in the wasm's memory that can always be made again. So it may be freed at any time, and
 * it survives another caller's fault.
 */
export class RustObject<Value extends { free(): void }> {
  #held: { value: Value; generation: number } | undefined;

  constructor(private readonly create: () => Value) {}

  get isHeld(): boolean {
    return this.#held?.generation === engine.generation;
  }

  /** `action` should do nothing but call Rust: whatever else it throws counts as a fault. */
  use<Result>(action: (value: Value) => Result): Result {
    return callEngine(() => {
      if (!this.#held || !this.isHeld)
        this.#held = { value: this.create(), generation: engine.generation };
      return action(this.#held.value);
    });
  }

  /** Wasm memory is not garbage collected promptly. */
  free(): void {
    if (this.isHeld) this.use((value) => value.free());
    this.#held = undefined;
  }
}

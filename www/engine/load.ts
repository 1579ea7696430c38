// The engine's wasm. Every call into it goes through `callEngine`.

import bytes from "#wasm/module.wasm";
import { __wbg_reset_state, initSync } from "#wasm/open_the_lock.js";
import { Guard } from "./guard.js";

export const engine = new Guard({
  start: () => initSync({ module: bytes }),
  reset: __wbg_reset_state,
});

export const callEngine = engine.call;

export function load(): Promise<void> {
  return Promise.resolve().then(() => engine.load());
}

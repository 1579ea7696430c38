// The only caller of the lesson crate's bindings. Its wasm is inlined, as the engine's is.

import * as wasm from "../../../target/web/lesson/lesson.js";
import bytes from "../../../target/web/lesson/module.wasm";
import { cannotLoad, stopped } from "../../engine/errors.js";

export type {
  Answer,
  Call,
  Case,
  Finding,
  Marks,
  Replay,
  Stage,
  Step,
} from "../../../target/web/lesson/lesson.js";

/** Throws a `LockError`. It does nothing the second time. */
export function loadJudge(): void {
  try {
    wasm.initSync({ module: bytes });
  } catch (thrown) {
    throw cannotLoad(thrown);
  }
}

/** The judge keeps nothing between calls, so a fresh instance after a fault loses nothing. */
function guarded<Args extends unknown[], Result>(call: (...args: Args) => Result) {
  return (...args: Args): Result => {
    loadJudge();
    try {
      return call(...args);
    } catch (thrown) {
      wasm.__wbg_reset_state();
      throw stopped(thrown);
    }
  };
}

export const stagesOf = guarded(wasm.stages);
export const vaultCase = guarded(wasm.vaultCase);
export const judge = guarded(wasm.judge);
export const testFile = guarded(wasm.testFile);
export const mark = guarded(wasm.mark);

// The only caller of the lesson crate's bindings. Its wasm is inlined, as the engine's is.

import * as wasm from "../../../target/web/lesson/lesson.js";
import bytes from "../../../target/web/lesson/module.wasm";
import { Guard } from "../../engine/guard.js";

export type {
  Answer,
  Call,
  Case,
  ComparedReplay,
  Limits,
  Marks,
  Mistake,
  StageFinding,
  Step,
} from "../../../target/web/lesson/lesson.js";

export const grader = new Guard({
  start: () => wasm.initSync({ module: bytes }),
  reset: wasm.__wbg_reset_state,
});

function guarded<Args extends unknown[], Result>(call: (...args: Args) => Result) {
  return (...args: Args): Result => {
    grader.load();
    return grader.call(() => call(...args));
  };
}

export const stagesOf = guarded(wasm.stages);
export const vaultCase = guarded(wasm.vaultCase);
export const grade = guarded(wasm.grade);
export const testFile = guarded(wasm.testFile);
export const mark = guarded(wasm.mark);

// The names that the lesson's texts and its code share.

export type { Mistake } from "../../target/web/lesson/lesson.js";

/** Why code could not be read or run. Most are public, as the `mistake` of `lock-checked`. */
export type FaultKind = keyof typeof import("./en/exercise-faults.js").default.faults;
export type TrapKind = keyof typeof import("./en/exercise-faults.js").default.traps;

// The names of the tutorial's exercises and mistakes, from the lesson crate's enums.

import type * as wasm from "../../target/web/lesson/lesson.js";

/** Rust's enums arrive as numbers. Pages and texts use their names, with a small first letter. */
export type NameIn<Enum> = Uncapitalize<Extract<keyof Enum, string>>;

export type Exercise = NameIn<typeof wasm.Exercise>;
export type Mistake = NameIn<typeof wasm.Mistake>;

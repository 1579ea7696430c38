// The only importer of the lesson crate's bindings. Its wasm is inlined, as the engine's is.

import * as wasm from "../../../target/lesson/lesson.js";
import packed from "../../../target/lesson/optimised.wasm";
import { unpack } from "../../engine/unpack.js";

export {
  Case,
  Checker,
  Ending,
  type Finding,
  type Marks,
  testFile,
} from "../../../target/lesson/lesson.js";

/** Rust's enums arrive as numbers. The page knows them by name, with a small first letter. */
type NameIn<Enum> = Uncapitalize<Extract<keyof Enum, string>>;

export type Call = NameIn<typeof wasm.Call>;
export type Exercise = NameIn<typeof wasm.Exercise>;
export type Mistake = NameIn<typeof wasm.Mistake>;

function nameIn<Enum extends Record<number, string>>(names: Enum, value: number): NameIn<Enum> {
  return names[value]?.replace(/^./, (first) => first.toLowerCase()) as NameIn<Enum>;
}

export const callOf = (tried: wasm.Case): Call => nameIn(wasm.Call, tried.call);
export const nameOf = (mistake: wasm.Mistake): Mistake => nameIn(wasm.Mistake, mistake);

export function casesOf(exercise: Exercise): wasm.Case[] {
  const name = exercise.replace(/^./, (first) => first.toUpperCase()) as Capitalize<Exercise>;
  return wasm.Case.allOf(wasm.Exercise[name]);
}

export async function loadJudge(): Promise<void> {
  wasm.initSync({ module: await WebAssembly.compile(unpack(packed)) });
}

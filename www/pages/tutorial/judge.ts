// The only caller of the lesson crate's bindings. Its wasm is inlined, as the engine's is.

import * as wasm from "../../../target/web/lesson/lesson.js";
import bytes from "../../../target/web/lesson/module.wasm";
import type { Exercise, Mistake, NameIn } from "../../text/lesson-names.js";

export {
  Case,
  Checker,
  Ending,
  type Finding,
  type Marks,
  testFile,
} from "../../../target/web/lesson/lesson.js";

export type { Exercise, Mistake };
export type Call = NameIn<typeof wasm.Call>;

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
  wasm.initSync({ module: await WebAssembly.compile(bytes) });
}

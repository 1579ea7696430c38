// A puzzle's lists, read apart from its codes. Both load the engine if need be.

import * as wasm from "#wasm/open_the_lock.js";
import { isDataError } from "./errors.js";
import { callEngine, engine } from "./load.js";

function readOr<Result>(fallback: Result, read: () => Result): Result {
  try {
    engine.load();
    return callEngine(read);
  } catch (error) {
    // Frameworks read the properties behind these lists even where WebAssembly is switched off.
    if (engine.isLoaded && !isDataError(error)) throw error;
    return fallback;
  }
}

/** A list's words as they are written, right or wrong. */
export function splitList(list: string): string[] {
  return readOr([], () => wasm.splitList(list));
}

/** Pins and gears as attributes spell them. If either list is bad, both read as empty. */
export function readPinsAndGears(written: {
  pins?: string | undefined;
  gears?: string | undefined;
}): { pins: number[]; gears: number[][] } {
  return readOr({ pins: [], gears: [] }, () => {
    const { pins, gears } = wasm.readPinsAndGears(written.pins ?? "", written.gears ?? "");
    return { pins, gears };
  });
}

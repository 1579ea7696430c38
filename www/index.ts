// `import … from "open-the-lock"`: the functions, with no side effects.

export {
  applyMove,
  bestMoves,
  daily,
  distance,
  generate,
  init,
  judge,
  judgeCases,
  solve,
  trace,
} from "./engine.js";
export type * from "./types.js";

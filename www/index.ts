// `import … from "open-the-lock"`: the functions and every public type. It has no side effects.

export type * from "./elements/events.js";
export type * from "./elements/exercise/types.js";
export type * from "./elements/lock/types.js";
export type * from "./elements/search/types.js";
export type * from "./elements/shared/types.js";
export * from "./engine/functions.js";
export type * from "./engine/types.js";

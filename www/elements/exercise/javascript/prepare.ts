// Makes the reader's JavaScript ready for the runner.

import type { Fault, Part, Trap } from "../sandbox/protocol.js";
import { guarded } from "./guard.js";
import { read } from "./syntax.js";
import { firstTrap } from "./traps.js";

export function prepare(program: Part[]): { load: Part[]; trap?: Trap | undefined } | Fault {
  const load: Part[] = [];
  let trap: Trap | undefined;
  for (const part of program) {
    const tree = read(part.source);
    if ("kind" in tree) return tree;
    if (part.isInEditor) trap = firstTrap(tree);
    load.push({ ...part, source: guarded(part.source, tree, part.defines !== "neighbours") });
  }
  return { load, trap };
}

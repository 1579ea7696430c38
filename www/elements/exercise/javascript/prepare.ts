// Makes the reader's JavaScript ready for the runner.

import type { Fault, Part, Trap } from "../sandbox/protocol.js";
import { guarded } from "./guard.js";
import { read, withoutFileSyntax } from "./syntax.js";
import { firstTrap } from "./traps.js";

export function prepare(program: Part[]): { load: Part[]; trap?: Trap | undefined } | Fault {
  const load: Part[] = [];
  let trap: Trap | undefined;
  for (const part of program) {
    const source = withoutFileSyntax(part.source);
    const tree = read(source);
    if ("kind" in tree) return tree;
    if (part.isInEditor) trap = firstTrap(source, tree);
    const isSearch = part.defines === "fewestMoves" || part.defines === "route";
    load.push({ ...part, source: guarded(source, tree, isSearch) });
  }
  return { load, trap };
}

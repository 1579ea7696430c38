// A wrong route for the author's own puzzle, for them to replace with a better one.

import { puzzleInput, type Written } from "../../elements/shared/attributes.js";
import { unlessDataError } from "../shared/helpers.js";

/** How many of a long list of dead ends are tried. */
const MOST_DEAD_ENDS = 100;

/**
 * The codes of a route that ignores the pins and gears, and passes the dead end that is most in the
 * way. If that breaks no rule, it leaps from the start to the target. A bad puzzle has none.
 */
export function temptingRoute(puzzle: Written): string | undefined {
  return unlessDataError(() => {
    const { checkRoute, readPuzzle, solve } = OpenTheLock;
    const { start, target, rules } = readPuzzle(puzzleInput(puzzle));
    const plain = { digits: rules.digits, swaps: rules.swaps };
    const path = (from: string, to: string) => solve(from, to, plain)?.path ?? [];
    const [route = path(start, target)] = rules.deadEnds
      .slice(0, MOST_DEAD_ENDS)
      .map((code) => [...path(start, code), ...path(code, target).slice(1)])
      .sort((one, other) => one.length - other.length);
    return (checkRoute(start, target, route, rules).fault ? route : [start, target]).join(" ");
  });
}

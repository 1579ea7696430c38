// The cause of a thrown error, from the words that Chrome, Firefox and Safari use for it.

import type { Fault } from "../sandbox/protocol.js";

/** The first that matches counts. Its one group, if it has any, is the name at fault. */
const CAUSES: [Fault["kind"], RegExp][] = [
  ["blocked", /^EvalError/],
  ["nameHidden", /'(neighbou?rs)' before init|^TypeError: (neighbou?rs) is not a function/],
  ["usedTooEarly", /^ReferenceError.*(?:'(.+)' before init|uninitialized)/],
  ["noSuchClass", /^ReferenceError.* (Queue|Deque|Stack|LinkedList|ArrayList|HashSet|HashMap)\b/],
  ["unknownName", /^ReferenceError: (?:(\S+) is not defined|.*variable:? (\S+))/],
  ["constant", /^TypeError.*to const/],
  ["stringItem", /^TypeError.*(?:read only property .* of string|: \d+ is read-only|on "\d+")/],
  ["unchangeable", /^TypeError.*read.?only/],
  ["notAFunction", /^TypeError: (\S+) is not a function(?! or)/],
  ["notIterable", /^TypeError.*not iterable/],
  ["nothingThere", /^TypeError.*(?:of (?:undefined|null)|is (?:undefined|null)|not an object \()/],
  ["recursion", /^(?:RangeError.*call stack|InternalError.*recursion)/],
];

export function causeOf(detail: string): Fault {
  for (const [kind, pattern] of CAUSES) {
    const match = pattern.exec(detail);
    if (match) return { kind, subject: match.slice(1).find(Boolean), detail };
  }
  return { kind: "thrown", detail };
}

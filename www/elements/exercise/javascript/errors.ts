// The kind of a thrown error, from the words that Chrome, Firefox and Safari use for it. An error has
// a kind only if that kind's advice is true of every program that can throw it.

import type { Fault } from "../sandbox/protocol.js";

/** The first that matches counts. Its one group, if it has any, is the name at fault. */
const KINDS: [Fault["kind"], RegExp][] = [
  ["nameHidden", /'(neighbou?rs)' before init/],
  ["noSuchClass", /^ReferenceError(?!.*before init).* (Queue|Deque|LinkedList|HashSet|HashMap)\b/],
  ["modules", /^ReferenceError(?!.*before init).* require\b/],
  ["unknownName", /^ReferenceError: (?:(\S+) is not defined|.*variable:? (\S+))/],
  ["constant", /^TypeError.*to const/],
  ["stringItem", /^TypeError.*(?:read only property '\d+' of string|on "\d+")/],
  ["recursion", /^(?:RangeError.*call stack|InternalError.*recursion)/],
];

export function causeOf(detail: string): Fault {
  for (const [kind, pattern] of KINDS) {
    const match = pattern.exec(detail);
    if (match) return { kind, subject: match.slice(1).find(Boolean), detail };
  }
  return { kind: "thrown", detail };
}

// Reads the reader's code before it runs, since a browser gives no line for a syntax error in
// evaluated code.

import { type Program, parse } from "acorn";
import type { Fault } from "../sandbox/protocol.js";

type AcornError = SyntaxError & { pos: number; loc?: { line: number; column: number } };

const PYTHON = /^\s*(def \w+\(.*:|from \w+ import \w+|for \w+ in .*:)\s*$/m;

/** By Acorn's words. A group is the name at fault. */
const CAUSES: [Fault["kind"], RegExp][] = [
  ["unclosedText", /^Unterminated (?:string|template)/],
  ["declaredTwice", /^Identifier '(.+)' has already/],
  ["notAssignable", /^Assigning to rvalue/],
  ["outsideFunction", /^'return' outside/],
  ["outsideLoop", /^Unsyntactic (\w+)/],
  ["modules", /^'import' and 'export'/],
];

/** Its tree, or why it cannot be read. */
export function read(source: string): Program | Fault {
  try {
    return parse(source, { ecmaVersion: "latest", locations: true, allowHashBang: false });
  } catch (error) {
    const { message, pos, loc } = error as AcornError;
    if (PYTHON.test(source)) return { kind: "otherLanguage" };
    if (pos >= source.length) return { kind: "unclosed" };
    const rest = source.slice(pos, pos + 40);
    const foreign = /^[^\0-\x7f\p{L}]/u.exec(rest)?.[0];
    if (foreign) return { kind: "character", subject: foreign, ...loc };
    const detail = message.replace(/ \(\d+:\d+\)$/, "");
    for (const [kind, pattern] of CAUSES) {
      const match = pattern.exec(detail);
      if (match) return { kind, subject: match[1], detail, line: loc?.line };
    }
    return { kind: "syntax", subject: /^(\w+|\S)/u.exec(rest)?.[0], detail, ...loc };
  }
}

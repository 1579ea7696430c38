// Reads the reader's code before it runs, since a browser gives no line for a syntax error in
// evaluated code.

import { type Program, parse } from "acorn";
import type { Fault } from "./protocol.js";

type AcornError = SyntaxError & { pos: number; loc?: { line: number } };

/** Its tree, or why it cannot be read. */
export function read(source: string): Program | Fault {
  try {
    return parse(source, { ecmaVersion: "latest", locations: true, allowHashBang: false });
  } catch (error) {
    const { message, pos, loc } = error as AcornError;
    if (pos >= source.length) return { kind: "unclosed" };
    const isWide = source.charCodeAt(pos) > 127 && /\p{P}|\p{S}/u.test(source.charAt(pos));
    const detail = message.replace(/ \(\d+:\d+\)$/, "");
    return { kind: isWide ? "wide" : "syntax", detail, line: loc?.line };
  }
}

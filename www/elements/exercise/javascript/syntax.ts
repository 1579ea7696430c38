// Reads the reader's code before it runs, since a browser gives no line for a syntax error in
// evaluated code.

import { type Program, parse } from "acorn";
import type { Fault } from "../sandbox/protocol.js";

type AcornError = SyntaxError & { pos: number; loc: { line: number; column: number } };

const PYTHON_LINE = /^\s*(def \w+\(.*:|class \w+.*:|from \w+ import .+|for \w+ in .*:)\s*$/;

/** A `#!` line, and the words that export a name. */
const FILE_SYNTAX =
  /^#!.*|(?<=^|[;}]) *export +((default +)?(?=function|class|const|let|var)|\{[\w\s,]*\};?|default +\w+(;|$))/gm;

/**
 * Takes out what a file may hold, but the body of a function may not. Each character of it becomes
 * `filler`, so that by default the rest keeps its place.
 */
export function withoutFileSyntax(source: string, filler = " "): string {
  return source.replace(FILE_SYNTAX, (found) => found.replace(/./g, filler));
}

/** Its tree, or why it cannot be read. */
export function read(source: string): Program | Fault {
  try {
    return parse(source, { ecmaVersion: "latest", locations: true });
  } catch (error) {
    const { message, pos, loc } = error as AcornError;
    const rest = source.slice(pos, pos + 40);
    let words = message.replace(/ \(\d+:\d+\)$/, "");
    // Acorn leaves out which token it was.
    if (words === "Unexpected token") {
      words = rest ? `${words} '${/^(\w+|.)/su.exec(rest)?.[0]}'` : "Unexpected end of input";
    }
    const fault = { detail: `SyntaxError: ${words}`, line: loc.line };
    const line = source.split("\n")[loc.line - 1] ?? "";
    if (PYTHON_LINE.test(line)) return { kind: "otherLanguage", ...fault };
    if (words.startsWith("'import' and 'export'")) return { kind: "modules", ...fault };
    const foreign = /^[^\0-\x7f\p{L}]/u.exec(rest)?.[0];
    return { kind: foreign ? "character" : "syntax", subject: foreign, ...fault, ...loc };
  }
}

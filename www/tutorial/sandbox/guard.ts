// Reads the reader's code before it runs. A browser gives no line for a syntax error in evaluated
// code, and none for a loop that never ends; this finds both.

import { type Node, parse, type WhileStatement } from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Fault, GUARD } from "./protocol.js";

const isLoop = (node: Node): node is WhileStatement => /^(For|While|DoWhile)/.test(node.type);

/** At one position, what ends there comes first, then a loop's body, then a loop inside it. */
const [CLOSING, BODY, LOOP] = [0, 1, 2];

/** The same code on the same lines, with each loop reporting its rounds; or why it cannot be read. */
export function guarded(source: string): string | Fault {
  let program: Node;
  try {
    program = parse(source, { ecmaVersion: "latest", locations: true, allowHashBang: false });
  } catch (error) {
    return syntaxFault(error as SyntaxError & { pos: number; loc: { line: number } }, source);
  }
  const insertions: [at: number, rank: number, text: string][] = [];
  fullAncestor(program, (node, _, ancestors) => {
    if (!isLoop(node)) return;
    // A label must stay next to its loop.
    const outer = ancestors.findLastIndex((one) => one !== node && one.type !== "LabeledStatement");
    const whole = ancestors[outer + 1] ?? node;
    insertions.push(
      [whole.start, LOOP, `{let ${GUARD}s=0;`],
      [node.body.start, BODY, `{${GUARD}(${node.loc?.start.line},++${GUARD}s);`],
      [node.body.end, CLOSING, "}"],
      [node.end, CLOSING, "}"],
    );
  });
  insertions.sort(([at, rank], [otherAt, otherRank]) => at - otherAt || rank - otherRank);
  let [result, from] = ["", 0];
  for (const [at, , text] of insertions) {
    result += source.slice(from, at) + text;
    from = at;
  }
  return result + source.slice(from);
}

function syntaxFault(error: SyntaxError & { pos: number; loc?: { line: number } }, source: string) {
  const isWide =
    source.charCodeAt(error.pos) > 127 && /\p{P}|\p{S}/u.test(source.charAt(error.pos));
  const detail = error.message.replace(/ \(\d+:\d+\)$/, "");
  return { kind: isWide ? "wide" : "syntax", detail, line: error.loc?.line } satisfies Fault;
}

// Puts a counter in each loop, so that one that never ends can be stopped, and its line named.

import type { Node, Program, WhileStatement } from "acorn";
import { fullAncestor } from "acorn-walk";
import { GUARD, OWN_COPY, SPELLINGS } from "./names.js";

const isLoop = (node: Node): node is WhileStatement => /^(For|While|DoWhile)/.test(node.type);

/** At one position, what ends there comes first, then a loop's body, then a loop inside it. */
const [CLOSING, BODY, LOOP] = [0, 1, 2];

/** Where the top level names a function `neighbours`. */
function copiesOfNeighbours({ body }: Program): number[] {
  const names = body.flatMap((statement) => {
    if (statement.type === "FunctionDeclaration") return [statement.id];
    if (statement.type !== "VariableDeclaration") return [];
    const functions = statement.declarations.filter(({ init }) => init?.type.includes("Function"));
    return functions.map(({ id }) => id);
  });
  const copies = names.filter((id) => id.type === "Identifier" && SPELLINGS.includes(id.name));
  return copies.map(({ start }) => start);
}

/**
 * The same code on the same lines, with each loop reporting its rounds. A search's own copy of
 * `neighbours` is renamed, so that its calls still pass through the runner.
 */
export function guarded(source: string, program: Program, isSearch: boolean): string {
  const copies = isSearch ? copiesOfNeighbours(program) : [];
  const insertions = copies.map((at): [at: number, rank: number, text: string] => [
    at,
    BODY,
    OWN_COPY,
  ]);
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

// Puts a counter in each loop and each function, so that code that never ends can be stopped.

import type { Function as FunctionNode, Node, Program, WhileStatement } from "acorn";
import { full } from "acorn-walk";
import { GUARD, OWN_COPY, SPELLINGS } from "./names.js";

const isLoop = (node: Node): node is WhileStatement => /^(For|While|DoWhile)/.test(node.type);
const isFunction = (node: Node): node is FunctionNode => node.type.includes("Function");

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
 * The same code on the same lines, with its work counted. A search's own copy of
 * `neighbours` is renamed, so that its calls still pass through the runner.
 */
export function guarded(source: string, program: Program, isSearch: boolean): string {
  const copies = isSearch ? copiesOfNeighbours(program) : [];
  const insertions = copies.map((at): [at: number, text: string] => [at, OWN_COPY]);
  full(program, (node) => {
    if (isLoop(node)) {
      insertions.push([node.body.start, `{${GUARD}();`], [node.body.end, "}"]);
    } else if (isFunction(node) && node.expression) {
      insertions.push([node.body.start, `(${GUARD}(),`], [node.body.end, ")"]);
    } else if (isFunction(node)) {
      insertions.push([node.body.start + 1, `${GUARD}();`]);
    }
  });
  // The walk meets inner nodes first, so of two that end together, the inner is closed first.
  insertions.sort(([at], [otherAt]) => at - otherAt);
  let result = "";
  let from = 0;
  for (const [at, text] of insertions) {
    result += source.slice(from, at) + text;
    from = at;
  }
  return result + source.slice(from);
}

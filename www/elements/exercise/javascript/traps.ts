// Lines that are valid JavaScript, but cannot do what they seem to. They throw no error, so the
// grader sees only a wrong answer far from its cause. They are mentioned only when a check fails.

import type { AnyNode, Program } from "acorn";
import { full } from "acorn-walk";
import type { Trap } from "../sandbox/protocol.js";

function kindOf(node: AnyNode, source: string): Trap["kind"] | undefined {
  const textOf = ({ start, end }: AnyNode) => source.slice(start, end);
  if (node.type === "ForInStatement") {
    // `in` is right for an object, and for an array that is then read by position.
    const list = textOf(node.right);
    const isArray = /^(neighbou?rs\(.*\)|groups?)$/.test(list);
    return isArray && !textOf(node.body).includes(`${list}[`) ? "forIn" : undefined;
  }
  if (node.type !== "IfStatement" || node.test.type !== "AssignmentExpression") return undefined;
  // To store the result of a call, and test it, is a known idiom.
  const { operator, right } = node.test;
  return operator === "=" && /^(Identifier|Literal)$/.test(right.type) ? "assignment" : undefined;
}

export function firstTrap(source: string, program: Program): Trap | undefined {
  const traps: Trap[] = [];
  full(program, (node) => {
    const kind = kindOf(node, source);
    if (kind && node.loc) traps.push({ kind, line: node.loc.start.line });
  });
  return traps.sort((one, other) => one.line - other.line)[0];
}

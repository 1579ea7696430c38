// Lines that are valid JavaScript, but seldom what a beginner means. They throw no error, so the
// grader sees only a wrong answer far from its cause. They are mentioned only when a check fails.

import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Trap } from "../sandbox/protocol.js";

function kindOf(node: AnyNode, parent: AnyNode | undefined): Trap["kind"] | undefined {
  if (node.type === "ForInStatement") {
    // `in` is right for an object, so only what is known to be an array counts.
    const list = node.right.type === "CallExpression" ? node.right.callee : node.right;
    const isArray = list.type === "Identifier" && /^(neighbou?rs|groups?)$/.test(list.name);
    return isArray ? "forIn" : undefined;
  }
  if (node.type === "AssignmentExpression") {
    const isTest = parent?.type === "IfStatement" || parent?.type === "ConditionalExpression";
    return isTest && parent.test === node ? "assignment" : undefined;
  }
  if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") {
    return undefined;
  }
  const { object, property } = node;
  const isCalled =
    parent?.type === "CallExpression"
      ? parent.callee === node
      : parent?.type === "MemberExpression" && parent.object === node;
  if (/^(push|pop|shift|unshift)$/.test(property.name) && !isCalled) return "uncalled";
  if (/^(Length|len|lenght|lengh|lenth|legnth)$/.test(property.name)) return "misspelt";
  const isMarks = object.type === "Identifier" && /^(depth|parent)$/.test(object.name);
  return isMarks && /^(code|next|start|target)$/.test(property.name) ? "dotted" : undefined;
}

export function firstTrap(program: Program): Trap | undefined {
  const traps: Trap[] = [];
  fullAncestor(program, (node, _, ancestors) => {
    const kind = kindOf(node, ancestors.at(-2));
    if (kind && node.loc) traps.push({ kind, line: node.loc.start.line });
  });
  return traps.sort((one, other) => one.line - other.line)[0];
}

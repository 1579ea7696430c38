// The reader's answers as one file. In the page each ran in a scope of its own.

import { full } from "acorn-walk";
import type { Part } from "../sandbox/protocol.js";
import { read } from "../sandbox/syntax.js";

/** The functions, classes and variables that `source` declares at its top level. */
function namesIn(source: string): string[] {
  const tree = read(source);
  const names: string[] = [];
  for (const statement of "kind" in tree ? [] : tree.body) {
    if (statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration") {
      names.push(statement.id.name);
    } else if (statement.type === "VariableDeclaration") {
      for (const { id } of statement.declarations) {
        full(id, (node) => node.type === "Identifier" && names.push(node.name));
      }
    }
  }
  return names;
}

/** Each answer as it was written, unless it shares a name with another: then it keeps its scope. */
export function joined(parts: Pick<Part, "defines" | "source">[]): string {
  const names = parts.map(({ source }) => namesIn(source));
  const texts = parts.map(({ defines, source }, index) => {
    const others = names.filter((_, other) => other !== index).flat();
    const clashes = names[index]?.some((name) => name !== defines && others.includes(name));
    if (!clashes) return source.trim();
    const indented = source.trim().replace(/^(?=.)/gm, "  ");
    return `const ${defines} = (() => {\n${indented}\n\n  return ${defines};\n})();`;
  });
  return `${texts.join("\n\n")}\n`;
}

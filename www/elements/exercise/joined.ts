// An earlier answer and the reader's code as one file. In the page each ran in a scope of its own.

import { full } from "acorn-walk";
import { SPELLINGS } from "./javascript/names.js";
import { read, withoutFileSyntax } from "./javascript/syntax.js";
import type { ExerciseLanguage } from "./types.js";

interface Grammar {
  /** The functions, classes and variables that `source` declares at its top level. */
  namesIn(source: string): string[];
  /** Gives `source` a scope of its own, and lets out only `name`, as `alias`. */
  scoped(source: string, name: string, alias: string): string;
  alias(name: string, of: string): string;
  gap: string;
}

const GRAMMARS: Record<ExerciseLanguage, Grammar> = {
  javascript: {
    namesIn(source) {
      const tree = read(withoutFileSyntax(source));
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
    },
    // The alias is written as a function, so that the page can watch its calls.
    scoped: (source, name, alias) =>
      `const ${alias}InScope = (() => {\n${source}\n\nreturn ${name};\n})();\nconst ${alias} = (...args) => ${alias}InScope(...args);`,
    alias: (name, of) => `const ${name} = ${of};`,
    gap: "\n\n",
  },
  python: {
    namesIn: (source) => source.match(/(?<=^def |^class )\w+|^\w+(?= *(:.*)?=)/gm) ?? [],
    // A namespace, unlike a function's body, keeps the meaning of `global` and of `import *`.
    scoped: (source, name, alias) =>
      `${alias}_scope = dict(globals())\nexec("""\n${source.replace(/\\|"(?="")|"$/g, "\\$&")}\n""", ${alias}_scope)\n${alias} = ${alias}_scope["${name}"]`,
    alias: (name, of) => `${name} = ${of}`,
    gap: "\n\n\n",
  },
};

/** The spellings of `neighbours` that `source` mentions, but does not declare for itself. */
export function borrowedNames(language: ExerciseLanguage, source: string): string[] {
  const declared = GRAMMARS[language].namesIn(source);
  return SPELLINGS.filter((name) => source.includes(name) && !declared.includes(name));
}

/** The spelling under which `source` declares `neighbours`, if it does. */
export function ownNeighbours(language: ExerciseLanguage, source: string): string | undefined {
  const declared = GRAMMARS[language].namesIn(source);
  return SPELLINGS.find((name) => declared.includes(name));
}

/** `source` is never changed. `neighbours` goes above it, and keeps its scope if they share a name. */
export function joined(language: ExerciseLanguage, neighbours: string, source: string): string {
  const { namesIn, scoped, alias, gap } = GRAMMARS[language];
  const wanted = borrowedNames(language, source);
  const [first, ...rest] = wanted;
  if (!first) return source;
  const declared = namesIn(neighbours);
  const name = ownNeighbours(language, neighbours) ?? first;
  const clashes = namesIn(source).some((each) => declared.includes(each));
  const above = clashes
    ? [scoped(neighbours.trim(), name, first), ...rest.map((each) => alias(each, first))]
    : [
        neighbours.trim(),
        ...wanted.filter((each) => !declared.includes(each)).map((each) => alias(each, name)),
      ];
  return [...above, source].join(gap);
}

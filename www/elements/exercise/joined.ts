// The reader's answers as one file. In the page each ran in a scope of its own.

import { full } from "acorn-walk";
import { SPELLINGS } from "./javascript/names.js";
import { read } from "./javascript/syntax.js";
import type { ExerciseLanguage } from "./types.js";

/** One answer, and the name by which the others call it. */
export interface Section {
  name: string;
  source: string;
}

interface Grammar {
  /** The functions, classes and variables that `source` declares at its top level. */
  namesIn(source: string): string[];
  /** Gives `source` a scope of its own, and lets out only `name`. */
  scoped(source: string, name: string): string;
  alias(name: string, of: string): string;
  gap: string;
}

const indented = (source: string, by: string) => source.replace(/^(?=.)/gm, by);

const GRAMMARS: Record<ExerciseLanguage, Grammar> = {
  javascript: {
    namesIn(source) {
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
    },
    scoped: (source, name) =>
      `const ${name} = (() => {\n${indented(source, "  ")}\n\n  return ${name};\n})();`,
    alias: (name, of) => `const ${name} = ${of};`,
    gap: "\n\n",
  },
  python: {
    namesIn: (source) => source.match(/(?<=^def |^class )\w+|^\w+(?= *(:.*)?=)/gm) ?? [],
    // A namespace, unlike a function's body, keeps the meaning of `global` and of `import *`.
    scoped: (source, name) =>
      `${name}_scope = dict(globals())\nexec("""\n${source.replace(/\\|"(?="")|"$/g, "\\$&")}\n""", ${name}_scope)\n${name} = ${name}_scope["${name}"]`,
    alias: (name, of) => `${name} = ${of}`,
    gap: "\n\n\n",
  },
};

/** Each answer as it was written, unless it shares a name with another: then it keeps its scope. */
export function joined(language: ExerciseLanguage, sections: Section[]): string {
  const { namesIn, scoped, alias, gap } = GRAMMARS[language];
  const declared = sections.map(({ source }) => namesIn(source));
  const spellings = SPELLINGS.filter(
    (spelling, index) => index === 0 || sections.some(({ source }) => source.includes(spelling)),
  );
  const exported = sections.map(({ name }) => (name === SPELLINGS[0] ? spellings : [name]));

  const texts = sections.flatMap(({ source }, index) => {
    const [own = [], wanted = []] = [declared[index], exported[index]];
    const others = [...declared, ...exported].filter(
      (_, other) => other % sections.length !== index,
    );
    const clashes = own.some((name) => !wanted.includes(name) && others.flat().includes(name));
    const name = wanted.find((each) => own.includes(each)) ?? `${wanted[0]}`;
    const lacking = wanted.filter((each) => each !== name && (clashes || !own.includes(each)));
    const text = clashes ? scoped(source.trim(), name) : source.trim();
    return [text, ...lacking.map((each) => alias(each, name))];
  });
  return `${texts.join(gap)}\n`;
}

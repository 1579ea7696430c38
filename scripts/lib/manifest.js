// The custom elements manifest, from the lists of attributes and each folder's manifest.json.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { root } from "./shell.js";

/**
 * @typedef {object} Entries
 * @property {object[]} members the other fields and the methods, as the manifest spells them
 * @property {Record<string, string>} events the type of each one's `detail`
 * @property {string[]} cssProperties
 * @property {string[]} cssParts
 * @property {Record<string, string>} slots what each is for
 */

/** @param {string} folder */
function read(folder) {
  return JSON.parse(readFileSync(join(root, "www", "elements", folder, "manifest.json"), "utf8"));
}

/** @param {string} attribute */
const fieldName = (attribute) => attribute.replace(/-./g, (pair) => pair.slice(1).toUpperCase());

/**
 * The list of attributes that a file exports. Each one's description is the comment above it, so
 * that no script has to carry those.
 * @param {string} file
 * @param {string} listName
 */
function attributesIn(file, listName) {
  const path = join(root, "www", "elements", file);
  const { outputFiles } = buildSync({
    entryPoints: [path],
    bundle: true,
    globalName: "exported",
    write: false,
  });
  /** @type {Record<string, { type: string, propertyType?: string, alias?: string }>} */
  const list = runInNewContext(`${outputFiles[0]?.text}; exported`)[listName];
  const source = readFileSync(path, "utf8").split(`export const ${listName} =`)[1] ?? "";
  const comments = [...source.matchAll(/\/\*\*(.+?)\*\/\s+"?([\w-]+)/gs)];
  return Object.entries(list).flatMap(([name, { type, propertyType, alias }]) => {
    const comment = comments.find((match) => match[2] === name)?.[1];
    if (!comment) throw new Error(`${file}: the attribute ${name} has no comment to describe it`);
    const description = comment.replaceAll(/\n +\*?/g, "").trim();
    const entry = { name, type, propertyType, description };
    if (!alias) return entry;
    const note = `Read where ${name} is absent, since some frameworks write the prop ${alias} this way.`;
    return [entry, { name: alias.toLowerCase(), type, propertyType: undefined, description: note }];
  });
}

/**
 * @param {string} folder
 * @param {ReturnType<typeof attributesIn>} sharedAttributes
 */
function declaration(folder, sharedAttributes) {
  /** @type {Entries} */
  const shared = read("shared");
  /** @type {Entries & { name: string, tagName: string, description: string }} */
  const own = read(folder);
  const options = attributesIn(`${folder}/options.ts`, `${folder.toUpperCase()}_OPTIONS`);
  const attributes = [...sharedAttributes, ...options];
  return {
    kind: "class",
    name: own.name,
    customElement: true,
    tagName: own.tagName,
    description: own.description,
    attributes: attributes.map(({ name, type, propertyType, description }) => ({
      name,
      ...(propertyType && { fieldName: fieldName(name) }),
      type: { text: type },
      description,
    })),
    members: [
      ...attributes.flatMap(({ name, propertyType }) =>
        propertyType ? { kind: "field", name: fieldName(name), type: { text: propertyType } } : [],
      ),
      ...shared.members,
      ...own.members,
    ],
    events: Object.entries({ ...own.events, ...shared.events }).map(([name, detail]) => ({
      name,
      type: { text: `CustomEvent<${detail}>` },
    })),
    slots: Object.entries({ ...shared.slots, ...own.slots }).map(([name, description]) => ({
      name,
      description,
    })),
    cssProperties: [...shared.cssProperties, ...own.cssProperties].map((name) => ({ name })),
    cssParts: [...shared.cssParts, ...own.cssParts].map((name) => ({ name })),
  };
}

/**
 * @param {string} path
 * @param {ReturnType<typeof declaration>[]} declarations
 */
function moduleOf(path, declarations) {
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  return { kind: "javascript-module", path, declarations, exports };
}

export function manifest() {
  const common = attributesIn("shared/attributes.ts", "COMMON_ATTRIBUTES");
  const puzzle = attributesIn("shared/attributes.ts", "PUZZLE_ATTRIBUTES");
  const widgets = ["lock", "search"].map((folder) => declaration(folder, [...puzzle, ...common]));
  const exercise = declaration("exercise", common);
  return {
    schemaVersion: "2.1.0",
    modules: [
      moduleOf("dist/element.js", widgets),
      moduleOf("dist/open-the-lock-exercise.js", [exercise]),
    ],
  };
}

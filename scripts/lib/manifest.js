// The custom elements manifest, from the short lists that stand beside each element's code.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/**
 * @typedef {object} Entries
 * @property {Record<string, { type: string, property?: string, description: string }>} attributes
 *   `property` is the type of the property that reflects it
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
 * @param {Entries} shared
 * @param {Entries & { name: string, tagName: string, description: string }} own
 */
function declaration(shared, own) {
  const attributes = Object.entries({ ...shared.attributes, ...own.attributes });
  return {
    kind: "class",
    name: own.name,
    customElement: true,
    tagName: own.tagName,
    description: own.description,
    attributes: attributes.map(([name, { type, property, description }]) => ({
      name,
      ...(property && { fieldName: fieldName(name) }),
      type: { text: type },
      description,
    })),
    members: [
      ...attributes.flatMap(([name, { property }]) =>
        property ? { kind: "field", name: fieldName(name), type: { text: property } } : [],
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
  const shared = read("shared");
  const widgets = ["lock", "search"].map((folder) => declaration(shared, read(folder)));
  // An exercise is given no puzzle.
  const { theme, lang } = shared.attributes;
  const exercise = declaration({ ...shared, attributes: { theme, lang } }, read("exercise"));
  return {
    schemaVersion: "2.1.0",
    modules: [
      moduleOf("dist/element.js", widgets),
      moduleOf("dist/open-the-lock-exercise.js", [exercise]),
    ],
  };
}

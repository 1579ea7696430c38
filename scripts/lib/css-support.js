// Holds the stylesheets to the oldest browsers that the README names.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import doiuse from "doiuse";
import postcss from "postcss";
import { OLDEST_BROWSERS } from "./esbuild.js";
import { root, Stop } from "./shell.js";

/** The page works just as well in a browser that lacks one of these. */
const HARMLESS = [
  "css-content-visibility",
  "css-overflow-anchor",
  // Only desktop Safari lacks it, and that has no touch screen.
  "css-touch-action",
  // Each font list ends in a generic family.
  "extended-system-fonts",
];

/**
 * @param {string} css
 * @param {string} from its name in a message
 * @returns {Promise<string[]>} a line for each thing that one of the browsers lacks
 */
export async function unsupportedIn(css, from) {
  const browsers = Object.entries(OLDEST_BROWSERS).map((entry) => entry.join(" "));
  /** @type {string[]} */
  const found = [];
  const plugin = doiuse({
    browsers,
    ignore: HARMLESS,
    onFeatureUsage: ({ featureData, message }) => featureData.missing && found.push(message),
  });
  const result = await postcss([plugin]).process(css, { from });
  // caniuse has no entry for this one.
  result.root.walkDecls("align-content", (declaration) => {
    const isLaidOut = declaration.parent?.some(
      (other) => other.type === "decl" && other.prop === "display" && /grid|flex/.test(other.value),
    );
    const line = declaration.source?.start?.line;
    if (!isLaidOut)
      found.push(`${from}:${line}: align-content needs a grid or flex display beside it`);
  });
  return found;
}

export async function checkStylesheets() {
  const files = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css"))
    .map((file) => join(root, "www", file));
  const found = await Promise.all(
    files.map((file) => unsupportedIn(readFileSync(file, "utf8"), file)),
  );
  if (found.flat().length) throw new Stop(found.flat().join("\n"));
}

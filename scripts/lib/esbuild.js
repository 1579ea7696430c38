// How every script and stylesheet is bundled.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { isDebugBuild, root } from "./shell.js";

export const OLDEST_BROWSERS = { chrome: "115", firefox: "115", safari: "16.4" };

const textDir = join(root, "www", "text");

/** @returns {Record<string, { name: string, tag: string }>} */
export function languages() {
  return JSON.parse(readFileSync(join(textDir, "languages.json"), "utf8"));
}

/**
 * `texts:TOPIC` is that topic in every language. A language that lacks the file fails the build.
 * @type {import("esbuild").Plugin}
 */
const texts = {
  name: "texts",
  setup(plugin) {
    plugin.onResolve({ filter: /^texts:/ }, ({ path }) => ({
      path: path.slice("texts:".length),
      namespace: "texts",
    }));
    plugin.onLoad({ filter: /./, namespace: "texts" }, ({ path: topic }) => {
      const codes = Object.keys(languages());
      const imports = codes.map((code) => `import ${code} from "./${code}/${topic}.ts";`);
      return { contents: `${imports.join("")} export default { ${codes} };`, resolveDir: textDir };
    });
  },
};

/**
 * esbuild writes ASCII, which reads the same on a page in any encoding.
 * @type {import("esbuild").BuildOptions}
 */
export const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  // Node prints the whole source line of an uncaught error.
  lineLimit: 2000,
  target: ["es2022", ...Object.entries(OLDEST_BROWSERS).map((entry) => entry.join(""))],
  logLevel: "warning",
  sourcemap: isDebugBuild,
  // The wasm is inlined as base64, so that a script makes no request and works from file://.
  loader: { ".wasm": "binary", ".py": "text" },
  plugins: [texts],
};

/** @param {import("esbuild").BuildOptions} options */
export async function bundleToText(options) {
  const { outputFiles } = await build({ ...shared, ...options, sourcemap: false, write: false });
  return outputFiles[0]?.text ?? "";
}

/**
 * A stylesheet imported by a script arrives as minified text, for a shadow root to adopt.
 * @type {import("esbuild").Plugin}
 */
export const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      return { contents: await bundleToText({ entryPoints: [path] }), loader: "text" };
    });
  },
};

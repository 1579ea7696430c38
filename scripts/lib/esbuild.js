// How every script and stylesheet is bundled.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { noteBundled } from "./licences.js";
import { packageJson } from "./packages.js";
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

/** @type {import("esbuild").Plugin} */
const fatalWarnings = {
  name: "fatal-warnings",
  setup(plugin) {
    plugin.onEnd(({ warnings }) => ({ errors: warnings }));
  },
};

/**
 * In an inline script, `<!--` and a later `<script` make the browser miss the closing tag. esbuild
 * escapes only `</script`. It prints `<!--` only in a string or a regular expression, and in both
 * `\x2D` is a hyphen.
 * @type {import("esbuild").Plugin}
 */
const safeInline = {
  name: "safe-inline",
  setup(plugin) {
    if (plugin.initialOptions.write === false) return;
    plugin.onEnd(({ metafile }) => {
      for (const output of Object.keys(metafile?.outputs ?? {})) {
        if (!output.endsWith(".js")) continue;
        const file = resolve(root, output);
        writeFileSync(file, readFileSync(file, "utf8").replaceAll("<!--", "<!\\x2D-"));
      }
    });
  },
};

const { version } = packageJson(root);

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
  banner: { js: `/*! Open the Lock ${version} (MIT). All licences are in LICENSES.txt. */` },
  metafile: true,
  plugins: [texts, fatalWarnings, safeInline, noteBundled],
};

/** @param {import("esbuild").BuildOptions} options */
export async function bundleToText(options) {
  const { outputFiles } = await build({
    ...shared,
    ...options,
    banner: {},
    sourcemap: false,
    write: false,
  });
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

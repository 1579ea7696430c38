// Node 20 cannot import TypeScript, so the tests bundle it with the build's own settings.

import { build } from "esbuild";
import { shared } from "../../scripts/lib/esbuild.js";

/**
 * @param {string} contents The source of an entry module. Its paths start from the repository's root.
 * @param {import("esbuild").Format} format
 * @param {import("esbuild").Plugin[]} morePlugins
 */
export async function bundle(contents, format = "iife", morePlugins = []) {
  const stdin = { contents, resolveDir: "." };
  const plugins = [...(shared.plugins ?? []), ...morePlugins];
  return (await build({ ...shared, plugins, stdin, format, write: false })).outputFiles[0].text;
}

export async function importBundle(contents, plugins = []) {
  // Without a name, every line of a stack trace would hold the whole bundle.
  const source = `${await bundle(contents, "esm", plugins)}\n//# sourceURL=bundle.js`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** One file of `www/text`, such as the `levels` of `en`. */
export async function importTexts(language, topic) {
  const path = `./www/text/${language}/${topic}.ts`;
  return (await importBundle(`export { default } from "${path}";`)).default;
}

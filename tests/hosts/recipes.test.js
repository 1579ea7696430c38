import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** In the order of the page. */
const FILES = [
  "lock.css",
  "mdbook/src/lock.md",
  "mdbook/book.toml",
  "mkdocs/mkdocs.yml",
  "sphinx/conf.py",
  "sphinx/index.rst",
  "hugo/layouts/_default/single.html",
  "hugo/layouts/shortcodes/lock.html",
  "hugo/content/lock.md",
  "docusaurus/docs/lock.mdx",
  "vitepress/.vitepress/config.js",
  "vitepress/lock.md",
  "starlight/src/components/Locks.astro",
  "starlight/src/content/docs/lock.mdx",
  "reveal/index.html",
  "jupyter/first-cell.py",
  "frameworks/Lock.tsx",
  "frameworks/Lock.vue",
];

test("each block of code in docs/recipes.md is part of a file that is tested", () => {
  const blocks = [...read("../../docs/recipes.md").matchAll(/^```\w*\n(.*?)^```$/gms)];
  const unindented = (code) => code.replace(/^ +/gm, "");
  assert.equal(blocks.length, FILES.length);
  for (const [index, [, code]] of blocks.entries()) {
    const file = read(`sites/${FILES[index]}`);
    assert.ok(unindented(file).includes(unindented(code)), `${FILES[index]} lacks:\n${code}`);
  }
});

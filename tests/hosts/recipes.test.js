import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** In the order of the page. */
const FILES = [
  "lock.css",
  "mdbook/book.toml",
  "mdbook/src/lock.md",
  "mkdocs/mkdocs.yml",
  "sphinx/conf.py",
  "sphinx/index.rst",
  "hugo/layouts/_default/single.html",
  "hugo/layouts/shortcodes/lock.html",
  "hugo/content/lock.md",
  "docusaurus/docs/lock.mdx",
  "vitepress/.vitepress/config.js",
  "vitepress/lock.md",
  "reveal/index.html",
  "jupyter/first-cell.py",
  "jupyter/second-cell.py",
  "vite/src/App.tsx",
  "frameworks/Lock.tsx",
  "frameworks/Lock.vue",
  "frameworks/PreactLock.tsx",
  "svelte/Lock.svelte",
];

test("the code in docs/recipes.md is exactly the files that are tested", () => {
  const blocks = read("../../docs/recipes.md").matchAll(/^```\w*\n(.*?)^```$/gms);
  assert.deepEqual(
    [...blocks].map(([, code]) => code),
    FILES.map((file) => read(`sites/${file}`)),
  );
});

test("the MkDocs page is the mdBook chapter, as the recipe says", () => {
  assert.equal(read("sites/mkdocs/docs/lock.md"), read("sites/mdbook/src/lock.md"));
});

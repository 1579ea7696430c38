import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const manual = read("../../docs/embedding.md");

for (const file of [
  "mdbook/book.toml",
  "mdbook/src/lock.md",
  "mkdocs/mkdocs.yml",
  "mkdocs/docs/lock.md",
  "vite/src/App.jsx",
]) {
  test(`docs/embedding.md gives ${file} exactly as it is tested`, () => {
    assert.ok(manual.includes(`\n${read(`sites/${file}`)}\`\`\`\n`));
  });
}

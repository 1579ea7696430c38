// The exercise's `python` folder, put where a recipe says that it goes.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { require } from "./project.js";

const folder = dirname(require.resolve("open-the-lock/python/pyodide.mjs"));

export function copyPython(parent) {
  cpSync(folder, join(parent, "python"), { recursive: true });
}

/** A site generator may drop, rename or rewrite the files that it does not know. */
export function testPythonFolder(site, path) {
  test(`Python's files are published whole, at ${path}`, async () => {
    for (const name of readdirSync(folder)) {
      const response = await fetch(`${site.url}${path}${name}`);
      const published = Buffer.from(await response.arrayBuffer());
      assert.ok(published.equals(readFileSync(join(folder, name))), `${name}: ${response.status}`);
    }
  });
}

// A language is its folder of texts and its entry in the table.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { languages } from "../../scripts/lib/esbuild.js";

const codes = Object.keys(languages());

test("every language of the table has every topic", () => {
  for (const code of codes) {
    assert.deepEqual(readdirSync(`www/text/${code}`), readdirSync("www/text/en"), code);
  }
});

// This is a lint: neither a type nor a run sees a language named in CSS, HTML or a string.
test("no source outside the texts names a language other than the default", () => {
  const others = codes.filter((code) => code !== "en");
  const naming = new RegExp(`["'\\./=](${others.join("|")})["'\\./-]|\\p{Script=Han}`, "u");
  const sources = ["www", "scripts"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(ts|js|html|css|json)$/.test(file) && !/^www.text\b/.test(file));
  assert.ok(sources.length > 50);
  const offenders = [...sources, "index.html"].filter((file) =>
    naming.test(readFileSync(file, "utf8")),
  );
  assert.deepEqual(offenders, []);
});

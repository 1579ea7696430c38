// What a chat is told about the built pages.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { addOpenGraph } from "../../scripts/site/open-graph.js";

const PAGES = ["index.html", "tutorial.html", "tutorial.zh.html", "embed.html"];

function tagsOf(file) {
  return [...readFileSync(file, "utf8").matchAll(/property="og:([\w:]+)" content="(.*?)"/g)];
}

test("each page has every required tag once, however the site's address is written", (t) => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  t.after(() => rmSync(site, { recursive: true }));
  for (const page of PAGES) copyFileSync(join("dist/site", page), join(site, page));
  const folder = "https://example.com/lock";
  for (const home of [folder, `${folder}/`, `${folder}/index.html`]) {
    addOpenGraph(site, home);
    const titles = PAGES.map((page) => {
      const tags = tagsOf(join(site, page)).map(([, name, content]) => [name, content]);
      const { type, title, url, image } = Object.fromEntries(tags);
      assert.deepEqual(
        [type, url, image, tags.length],
        ["website", page === "index.html" ? home : `${folder}/${page}`, `${folder}/preview.png`, 8],
      );
      return title;
    });
    assert.equal(new Set(titles).size, PAGES.length);
  }
});

test("the picture is 1200 by 630", () => {
  const png = readFileSync("dist/site/preview.png");
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
});

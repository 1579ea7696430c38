import assert from "node:assert/strict";
import { test } from "node:test";
import { importBundle } from "./typescript.js";

const { asText, csv } = await importBundle('export * from "./www/pages/mark/csv.ts";');

test("a name that a spreadsheet would run or convert is marked as text, and no other is", () => {
  const risky = ["=A1.py", "+1.py", "-x.py", "@x.py", "\t=1.py", " =1.py", "＝1.py", "007", "1-2"];
  for (const name of [...risky, "1.5", "1e5", "Jan-1", "TRUE"]) {
    assert.equal(asText(name), `'${name}`);
  }
  for (const name of ["lock.py", "2023001.py", "a=b.js", "class/1-2.py", "张三.py", "Makefile"]) {
    assert.equal(asText(name), name);
  }
});

test("a cell stays whole, whether commas or semicolons separate", () => {
  assert.equal(
    csv([
      ["a,b", 'say "x"', ""],
      ["a;=1", "one\ntwo", "plain"],
    ]),
    '\uFEFF"a,b","say ""x""",\r\n"a;=1","one\ntwo",plain\r\n',
  );
});

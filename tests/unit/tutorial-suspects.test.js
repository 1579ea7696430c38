// The checker's judge, in Node, on the output of real faulty programs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { BUGS, listing } from "../fixtures/listings.js";
import { importBundle, importTexts } from "./typescript.js";

const inNeighbours = (mistake, changes = BUGS[mistake]) => [mistake, changes, []];
const inSearch = (mistake, changes = BUGS[mistake]) => [mistake, [], changes];

/** The lesson's program, with a bug in `neighbours` or in the search. */
const FAULTY = [
  ...["noWrap", "zero", "endsSwapped", "swapsForgotten", "swapMissing", "turnMissing"].map(
    (mistake) => inNeighbours(mistake),
  ),
  ...["sameCode", "stack", "offByOne", "gaveUp", "leftovers"].map((mistake) => inSearch(mistake)),
  inNeighbours("farSwap", [
    ["i < code.length - 1; i++)", "i < code.length; i++) for (let j = 0; j < i; j++)"],
    ["code[i + 1]", "code[j]"],
    ["half, i + 1", "half, j"],
  ]),
  inNeighbours("wrongCount", [["return found;", "return [...found, withDigit(code, 0, 7)];"]]),
  // It skips a code that it has taken, or it would not finish.
  inSearch("markedLate", [
    ...BUGS.markedLate,
    ["seen[code] =", "if (seen[code]) continue; seen[code] ="],
  ]),
  inSearch("notANumber", [["return depth[next]", 'return "moves:" + depth[next]']]),
  inSearch("surplus", [["return depth[next]", 'return start + " " + depth[next]']]),
  inSearch("unfinished", [["const queue", 'if (start === "9555") throw "crash"; const queue']]),
];

test("each faulty program is named from its output alone", async () => {
  const texts = await importTexts("en", "tutorial-mistakes");
  const named = Object.keys(texts).filter((mistake) => texts[mistake].checker);
  assert.deepEqual(FAULTY.map(([mistake]) => mistake).sort(), named.sort());

  const judge = await importBundle('export * from "./www/pages/tutorial/judge.ts";');
  await judge.loadJudge();
  // The probes and a few more, so that sixteen slow programs take no time.
  const cases = judge
    .testFile()
    .match(/\d{4}\n\d{4}/g)
    .slice(0, 22);
  const checker = new judge.Checker(`${cases.length}\n${cases.join("\n")}`);
  for (const [mistake, forNeighbours, forSearch] of FAULTY) {
    const source = listing("neighbours", ...forNeighbours) + listing("search", ...forSearch);
    const fewestMoves = runInThisContext(`(() => { ${source}; return fewestMoves; })()`);
    let output = "";
    try {
      for (const pair of cases) output += `${fewestMoves(...pair.split("\n"))}\n`;
    } catch {
      // What it printed before it crashed is its output.
    }
    assert.equal(judge.nameOf(checker.mark(output).wrong.mistake), mistake);
  }
});

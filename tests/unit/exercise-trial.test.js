// The lesson's own trial, worker and grader, run in Node on many readers' programs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BUGS, listing } from "../fixtures/listings.js";
import { assertIncludes, assertSubset } from "./assertions.js";
import { lesson, outputOfScript, readerOf, tried } from "./exercise-support.js";

/** Slips that the corpus lacks. Each is a finished answer with one bug, and the call that shows it. */
const FAULTY = [
  ["markedLate", "search", BUGS.markedLate, "37 "],
  [
    "markedLate",
    "search",
    [...BUGS.markedLate, ["seen[code] =", "if (seen[code]) continue; seen[code] ="]],
    "37 ",
  ],
  ["swapMissing", "neighbours", BUGS.swapMissing, "357"],
  [
    "countsCodes",
    "search",
    [
      ["const queue", "let moves = 0; const queue"],
      ["queue.shift();", "queue.shift(); moves++;"],
      ["return depth[next]", "return moves"],
    ],
    "37 17",
  ],
  [null, "search", [["depth[code] + 1", "depth[code] + 10"]], "37 36"],
  ["tooLong", "route", [["return codes;", "return [...codes, ...codes];"]], "37 36"],
  ["neverMarks", "route", [["parent[next] = code;", ""]], "37 36"],
];

/** Where the call stack overflows depends on the engine. */
const ANY_LINE = Symbol("any line");

/** Each is a bug in `route`, with the fault that it causes and that fault's line. */
const BROKEN = [
  ["syntax", ["queue.shift();", "queue.shift(;"], 9],
  ["character", ["queue.shift();", "queue.shift()；"], 9],
  ["character", ["queue.shift();", "queue.\u200bshift();"], 9],
  ["character", ["length > 0", "length >= １"], 5],
  ["otherLanguage", ["function route(start, target) {", "def route(start, target):"], 1],
  ["syntax", ["return [];", 'return ["];'], 17],
  ["modules", ["function route", 'import fs from "fs"; function route'], 1],
  ["modules", ["function route", 'const fs = require("fs"); function route'], 1],
  ["thrown", ["queue.shift()", "queue.first.code"], 9],
  ["syntax", ["  }\n  return [];", "  return [];"], 28],
  ["unknownName", ["of neighbours", "of nieghbours"], 10],
  ["constant", ["let code", "const code"], 25],
  ["stringItem", ["codes.unshift(code)", "code[0] = 1"], 24],
  ["recursion", ["const codes = [];", "walkBack();"], ANY_LINE],
  ["endless", ["const code =", "a: for (;;) for (const b of [1, 2]) continue a; const code ="]],
  ["endless", ["const code =", "const f = (n) => n && f(n - 1) + f(n - 1); f(99); const code ="]],
  ["endless", ["const code =", "try { for (;;) console.log(1); } catch {} const code ="]],
  // The walk back never ends, but its loop is right.
  ["endless", ["parent[next] === undefined", "!parent[next]"]],
  // As Safari would throw it.
  ["thrown", ["const codes = [];", 'throw Object.assign(Error(), { stack: "", line: 21 });'], 21],
  ["absent", ["function route", "function path"], undefined],
];

/** Each is a bug in `search` that throws nothing, with its line. */
const TRAPS = [
  ["assignment", ["start === target", "start = target"], 2],
  ["forIn", ["next of", "next in"], 8],
];

const search = (body) => `const fewestMoves = (start, target) => {${body}};`;

/** Searches that are right, in styles other than the lesson's. */
const SOUND = {
  "an index over the neighbours": listing("search", [
    "for (const next of neighbours(code)) {",
    "for (let i = 0; i < neighbours(code).length; i++) { const next = neighbours(code)[i];",
  ]),
  "printing as it goes": listing("search", [
    "if (depth[next] ===",
    "console.log(next); console.log(neighbours(code)); if (depth[next] ===",
  ]),
  "only loops and arrays": search(`
    const seen = [start], depths = [0];
    for (let i = 0; seen[i] != target; i++) {
      for (const next of neighbours(seen[i])) {
        let isNew = true;
        for (let j = 0; j < seen.length; j++) if (seen[j] == next) isNew = false;
        if (isNew) { seen.push(next); depths.push(depths[i] + 1); }
      }
    }
    return depths[seen.indexOf(target)];`),
  "a Map as its own queue": search(`
    const depths = new Map([[start, 0]]);
    for (const [code, depth] of depths) {
      if (code === target) return depth;
      neighbours(code).forEach((next) => depths.has(next) || depths.set(next, depth + 1));
    }`),
  "skipping what it has taken": search(`
    for (const taken = new Set(), queue = [[start, 0]]; ; ) {
      const [code, depth] = queue.shift();
      if (code === target) return depth;
      if (!taken.has(code)) queue.push(...neighbours(code).map((next) => [next, depth + 1]));
      taken.add(code);
    }`),
  "from both ends": listing("both_ends"),
};

const inJavaScript = (task, ...changes) => tried("javascript", task, listing(task, ...changes));

test("a mistake is named on its smallest case, or not at all", async () => {
  for (const [mistake, task, changes, call] of FAULTY) {
    const outcome = await inJavaScript(task, ...changes);
    assertSubset(outcome, { passed: false, mistake }, `${changes}`);
    assertIncludes(outcome.call, call);
  }
});

test("each fault and each trap is found, with its line", async () => {
  for (const [kind, change, line] of BROKEN) {
    const { reply, graded } = await inJavaScript("route", change);
    assert.deepEqual([graded?.finding.mistake, reply.fault.kind], [undefined, kind]);
    if (line === ANY_LINE) assert.equal(typeof reply.fault.line, "number");
    else assert.equal(reply.fault.line, line, kind);
  }
  for (const [kind, change, line] of TRAPS) {
    assertSubset(await inJavaScript("search", change), { passed: false, trap: { kind, line } });
  }
  const byPosition = [
    "for (const next of neighbours(code)) {",
    "for (const i in neighbours(code)) { const next = neighbours(code)[i];",
  ];
  assertSubset(await inJavaScript("search", byPosition, ...BUGS.stack), {
    passed: false,
    trap: undefined,
  });
});

test("a right search passes in any style", async () => {
  for (const [style, source] of Object.entries(SOUND)) {
    assertSubset(
      await tried("javascript", "search", source),
      { passed: true, call: "1234 2915" },
      style,
    );
  }
});

const EXTENSIONS = { javascript: "js", python: "py" };

test("each starter fails and each answer passes, on as many cases in both languages", async () => {
  for (const task of ["neighbours", "search", "route", "vault", "leetcode"]) {
    const counts = [];
    for (const [language, extension] of Object.entries(EXTENSIONS)) {
      const starter = await tried(language, task, listing(`${task}_starter.${extension}`));
      assert.deepEqual([starter.passed, starter.reply.fault], [false, undefined], task);
      const answer = await tried(language, task, listing(`${task}.${extension}`));
      assert.ok(answer.passed, task);
      counts.push(answer.cases);
    }
    const { length } = lesson.stagesOf(task).flat();
    assert.deepEqual(counts, [length, length], task);
  }
});

test("the reader's own route opens the vault, unless it makes its own moves", async () => {
  for (const [language, extension] of Object.entries(EXTENSIONS)) {
    const route = listing(`route.${extension}`) + listing(`neighbours.${extension}`);
    const withRoute = (source) =>
      tried(
        language,
        "vault",
        listing(`vault.${extension}`),
        readerOf(language, { route: source }),
      );
    assertSubset(await withRoute(route), { passed: true, base: "own", day: "yesterday" });
    const ownMoves = route.replaceAll("neighbours", "moves");
    assertSubset(await withRoute(ownMoves), { passed: true, day: "yesterday" });
    assertSubset(await tried(language, "route", ownMoves), {
      passed: true,
      callsNeighbours: false,
    });
  }
});

test("a search that suits either the reader's neighbours or the lesson's passes, as does its download", async () => {
  const neighbours = listing("neighbours", ["return found", "return new Set(found)"]);
  const reader = readerOf("javascript", { neighbours });
  for (const [base, method] of [
    ["own", "add(code)"],
    ["instead", "slice()"],
  ]) {
    const source = listing("search", ["of neighbours(code)", `of neighbours(code).${method}`]);
    assertSubset(await tried("javascript", "search", source, reader), { passed: true, base });
    const script = reader.asFile("search", source, { offersAnswer: true });
    assert.ok((await tried("javascript", "search", script)).passed, base);
  }
});

test("a search's mistake is named after any accepted neighbours", async () => {
  const neighbours = listing("neighbours", ["return found", "return [code, ...found, ...found]"]);
  const source = listing("route", ["parent[next] = code;", ""]);
  const outcome = await tried(
    "javascript",
    "route",
    source,
    readerOf("javascript", { neighbours }),
  );
  assert.equal(outcome.mistake, "neverMarks");
});

test("values are printed as they are, and `groups` is there from the first line", async () => {
  const source = `const ring = []; ring.push(ring);
    console.log(groups, [undefined, NaN, "1,2"], new Set(["37"]), { 37: null });
    console.log(ring);`;
  const { printed } = (await tried("javascript", "vault", source)).reply;
  assert.equal(printed.length, 2);
  assert.equal(printed[0], '[[0], [1]] [undefined, NaN, "1,2"] Set {"37"} {"37": null}');
  assert.match(printed[1], /^\[+…\]+$/);
});

test("a download prints only answers, whatever its parts print or are called", async () => {
  const own = 'const input = "37"; console.log(input);\n';
  const additions = {
    javascript: [own, `${own}function withDigit() {}`],
    python: ['print("""a\\n""")\nif __name__ == "__main__": input()\n', "def with_digit(): pass\n"],
  };
  for (const [language, extension] of Object.entries(EXTENSIONS)) {
    const [before, after] = additions[language];
    const neighbours = before + listing(`neighbours.${extension}`, ["neighbours", "neighbors"]);
    const download = (reader, task, text) => reader.asFile(task, text, { offersAnswer: true });
    // The earlier answer was itself pasted from a download.
    const reader = readerOf(language, {
      neighbours: download(readerOf(language), "neighbours", neighbours),
    });
    const script = download(reader, "search", listing(`search.${extension}`) + after);
    for (const each of [script, download(reader, "search", script)]) {
      assert.equal(outputOfScript(language, each, "2 1234 2144 11 11"), "2\n0\n");
      assertSubset(await tried(language, "search", each), { passed: true, callsNeighbours: true });
    }
  }
});

test("a download holds the editor's text, right or not, and no answer that is not on offer", async () => {
  for (const [language, extension] of Object.entries(EXTENSIONS)) {
    const reader = readerOf(language);
    for (const task of ["neighbours", "search", "route", "vault", "leetcode"]) {
      const text = listing(`${task}_starter.${extension}`);
      const script = reader.asFile(task, text, { offersAnswer: false });
      assertIncludes(script, text);
      const [alone, handedIn] = [
        await tried(language, task, text),
        await tried(language, task, script),
      ];
      assertSubset(handedIn, { passed: false, mistake: alone.mistake, call: alone.call });
    }
    const script = reader.asFile("search", listing(`search.${extension}`), { offersAnswer: false });
    assert.doesNotMatch(script, /(def|function) neighbours/);
    assert.ok((await tried(language, "search", script)).passed);
  }
});

test("a function that is exported, or a method of Solution, passes, as does its download", async () => {
  const neighbours = listing("neighbours", ["function neighbours", "export function neighbours"]);
  const reader = readerOf("javascript", { neighbours });
  const method = `${listing("leetcode", ["function openLock", "function solve"])}
    class Solution { openLock(...args) { return solve(...args); } }`;
  for (const [task, source, input] of [
    ["search", `#!/usr/bin/env node\nexport default ${listing("search")}`, "1 1234 2144"],
    ["search", `${listing("search")}export {\n  fewestMoves,\n};`, "1 1234 2144"],
    ["search", `${listing("search")}export default fewestMoves;`, "1 1234 2144"],
    ["leetcode", method, '["8888"] "0011"'],
  ]) {
    const { passed, base = "own" } = await tried("javascript", task, source, reader);
    assert.deepEqual([passed, base], [true, "own"], source);
    const script = reader.asFile(task, source, { offersAnswer: true });
    assert.equal(outputOfScript("javascript", script, input), "2\n");
  }
});

test("the published lock.py passes", async () => {
  assert.ok(
    (await tried("python", "search", readFileSync("lesson/programs/lock.py", "utf8"))).passed,
  );
});

// The one reader of attributes, which the elements and every page use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importBundle } from "./typescript.js";

const { OPTIONS, puzzleInput, readAttributes, readOrDefaults, writtenIn } = await importBundle(`
  export * from "./www/elements/shared/attributes.ts";
  export * from "./www/pages/shared/widgets.ts";
`);
const address = (query) => new URLSearchParams(query);

test("a switch reads off and false alike, in any case, and refuses any other word", () => {
  for (const swaps of ["off", "false", " False ", "OFF"]) {
    assert.equal(puzzleInput({ swaps }).swaps, false, swaps);
  }
  for (const swaps of [undefined, "", "on", " TRUE"]) {
    assert.equal(puzzleInput({ swaps }).swaps, true, swaps);
  }
  assert.throws(() => puzzleInput({ swaps: "no" }), { code: "bad-option", field: "swaps" });
});

test("dead-ends is read before its other names", () => {
  for (const query of ["deadends=11", "deadEnds=11", "deadends=22&dead-ends=11"]) {
    assert.equal(puzzleInput(address(query)).deadEnds, "11", query);
  }
});

test("a refusal names its true cause", () => {
  const choices = "use one or two of bfs, bidirectional, dfs, greedy, astar";
  for (const [name, text, message] of [
    ["algorithm", "astar astar", '"astar astar"; use names that are not repeated'],
    ["algorithm", "bfs,dfs,BFS", '"bfs dfs bfs"; use names that are not repeated'],
    ["algorithm", "bfs bidirectional astar", `"bfs bidirectional astar"; ${choices}`],
    ["algorithm", "quick quick", `"quick"; ${choices}`],
    ["questions", "100", '"100"; use 1-99'],
    ["heuristic", "x".repeat(99), `"${"x".repeat(40)}…"; use pairing or turns`],
  ]) {
    assert.throws(() => readAttributes(OPTIONS.search, { [name]: text }), {
      code: "bad-option",
      message: `${name} cannot be ${message}`,
    });
  }
});

test("a form gets the default for a bad value, and keeps the good ones", () => {
  const { algorithm, step } = readOrDefaults(OPTIONS.search, { algorithm: "x", step: " 7" });
  assert.deepEqual({ algorithm, step }, { algorithm: ["bfs", "bidirectional"], step: 7 });
});

test("an address cannot choose where Python's scripts come from", () => {
  const given = { task: "route", "python-url": "elsewhere/" };
  assert.equal(writtenIn(OPTIONS.exercise, given)["python-url"], "elsewhere/");
  const fromAddress = writtenIn(OPTIONS.exercise, address(given));
  assert.equal(fromAddress.task, "route");
  assert.equal(fromAddress["python-url"], undefined);
});

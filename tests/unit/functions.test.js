// dist/index.js, in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import * as lock from "../../dist/index.js";
import { output } from "../../scripts/lib/shell.js";
import { naiveLock } from "../fixtures/naive.js";
import { assertSubset } from "./assertions.js";

const { applyMove, bestMoves, daily, distance, generate, judge, judgeCases, solve, trace } = lock;
const LEETCODE = { digits: "0-9", swaps: false };

before(() => lock.init());

test("the package exports exactly its documented functions", () => {
  assert.equal(
    Object.keys(lock).join(" "),
    "applyMove bestMoves checkRoute daily distance generate init judge judgeCases readPuzzle solve trace vault",
  );
});

test("a call before init is a LockError, and overlapping inits make one instance", () => {
  const script = `
    let made = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (real, args) => (made++, new real(...args)) });
    const lock = await import("./dist/index.js");
    for (const [name, call] of Object.entries(lock)) {
      try { if (name !== "init") call("1234", "2144"); } catch (error) { console.log(error.name, error.code); }
    }
    await Promise.all([lock.init(), lock.init()]);
    await lock.init();
    console.log([made, lock.distance("1234", "2144")].join(" "));`;
  const printed = output(process.execPath, ["--input-type=module", "--eval", script]);
  assert.equal(printed, `${"LockError not-ready\n".repeat(12)}1 2`.trim());
});

test("results are plain data", () => {
  assert.deepEqual(solve("1234", "2144"), {
    steps: 2,
    moves: ["S1", "U3"],
    path: ["1234", "2134", "2144"],
    algorithm: "pairing",
    visited: 0,
  });
  assertSubset(solve(1234, "１ 2-3 4", { algorithm: "bfs" }), {
    moves: [],
    path: ["1234"],
    visited: 1,
  });
  assert.equal(distance("1111", "9999", { digits: undefined, deadEnds: [] }), 4);
  assert.equal(applyMove("1239", "u4"), "1231");
  assert.deepEqual(bestMoves("1234", "2144"), ["S1", "U3"]);
  assert.equal(judge("2 1234 2144 1111 9999"), "2\n4\n");
  assert.deepEqual(judgeCases("1234 2144"), [{ start: "1234", target: "2144", optimal: 2 }]);
});

test("text that only begins like a code is read to its end", () => {
  // U+0134 shares its low byte with "4".
  for (const text of ["1234x", "1234\0", "123\u0134", "1234567", "12345678", "123456789"]) {
    assert.throws(() => applyMove(text, "U1"), { message: /^code / }, text);
  }
  for (const text of ["1234 ", "12 34", "123４"]) assert.equal(applyMove(text, "U1"), "2234");
});

test("unreachable is an answer, not an error", () => {
  const rules = { ...LEETCODE, deadEnds: ["01", "09", "10", "90"] };
  assert.deepEqual(
    [solve("00", "55", rules), distance("00", "55", rules), distance("01", "01", rules)],
    [null, null, null],
  );
  assert.deepEqual(bestMoves("00", "55", rules), []);
  assert.equal(judge("00 55", rules), "-1\n");
  assert.deepEqual(trace("00", "55", rules), {
    layers: [{ side: "start", depth: 0, size: 1 }],
    solution: null,
  });
});

test("the wasm agrees with a naive search, and its routes replay", () => {
  for (const rules of [
    {},
    { swaps: false },
    { digits: "0-9", deadEnds: ["124", "132", "213", "223"] },
    { pins: [1, 3] },
    { pins: [1], gears: [[2, 3]], deadEnds: ["134"] },
  ]) {
    for (const [start, steps] of naiveLock(rules).distancesFrom("123")) {
      const routes = [undefined, "bfs", "bidirectional"].map((algorithm) => {
        const { moves } = solve(start, "123", { ...rules, algorithm });
        return `${moves.length} to ${moves.reduce((code, move) => applyMove(code, move, rules), start)}`;
      });
      assert.equal(routes.join(), Array(3).fill(`${steps} to 123`).join());
    }
  }
});

test("pins and gears reach every function", () => {
  const [pinned, geared] = [{ pins: [1, 3, 4] }, { gears: [[2, 3]] }];
  assertSubset(solve("9796", "8856", pinned), { steps: 6, algorithm: "bidirectional" });
  assert.equal(distance("9266", "6884", geared), 6);
  assert.deepEqual(bestMoves("1234", "1344", geared), ["U2"]);
  assert.equal(applyMove("1234", "U3", geared), "1344");
  assert.equal(judge("9796 8856", pinned), "6\n");
  assert.equal(judgeCases("9266 6884", geared)[0].optimal, 6);
  assert.equal(trace("1234", "8856", { pins: [1, 4] }).layers[2].size, 24);
  assert.equal(distance("00", "01", { digits: "0-9", gears: [[1, 2]] }), null);
});

test("readPuzzle gives one form however a puzzle is spelt", () => {
  const codes = { start: "1 2 3 4 5 6", target: 654321 };
  for (const lists of [
    {
      deadEnds: [222222, "111111"],
      pins: [6, 1],
      gears: [
        [4, 5],
        [2, 3],
      ],
    },
    { deadEnds: "222222, 111111 222222", pins: "6 1", gears: "4-5,2-3" },
    { deadEnds: '["1 1 1 1 1 1", "222222"]', pins: "[1,6]", gears: "[[2, 3], [4,5]]" },
    { deadEnds: "'111111'，２２２２２２", pins: "１、6，1", gears: " 3–2; 4－5 " },
    { deadEnds: '"111111,222222"', pins: '"1" "6"', gears: '["2-3", "4-5"]' },
  ]) {
    assert.deepEqual(lock.readPuzzle({ ...codes, ...lists }), {
      start: "123456",
      target: "654321",
      rules: {
        digits: "1-9",
        swaps: true,
        deadEnds: ["111111", "222222"],
        pins: [1, 6],
        gears: [
          [2, 3],
          [4, 5],
        ],
      },
    });
  }
});

test("a long input is judged correctly, though it reaches the wasm in chunks", () => {
  const cases = judgeCases(`30000\n${"１２３４ 2144\r\n".repeat(30_000)}`);
  assert.deepEqual(new Set(cases.map(({ optimal }) => optimal)), new Set([2]));
  assert.equal(cases.length, 30_000);
});

test("a trace is the search that solve runs", () => {
  for (const algorithm of ["bfs", "bidirectional"]) {
    const { layers, solution } = trace("1234", "4817", { algorithm });
    assert.deepEqual(solution, solve("1234", "4817", { algorithm }));
    assert.equal(
      layers.reduce((sum, { size }) => sum + size, 0),
      solution.visited,
    );
  }
  assert.deepEqual(
    trace("1234", "4817")
      .layers.slice(0, 4)
      .map(({ size }) => size),
    [1, 11, 52, 151],
  );
});

test("seeds and dates give the same puzzles as they do natively", () => {
  for (const line of readFileSync("tests/fixtures/pinned-puzzles.txt", "utf8").trim().split("\n")) {
    const [first, ...rest] = line.split(" ");
    const options = { difficulty: first, dials: Number(rest[0]), seed: Number(rest[1]) };
    const [start, target] = rest.slice(-2);
    const puzzle = rest.length === 2 ? daily(first) : generate(options);
    assert.deepEqual(puzzle, { start, target, optimal: distance(start, target) });
  }
  assert.ok(new Set(Array.from({ length: 20 }, () => generate().start)).size > 10);
});

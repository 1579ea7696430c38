// dist/index.js, in Node.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as lock from "../../dist/index.js";
import { output } from "../../scripts/lib/shell.js";
import { naiveLock } from "./naive.js";

const { applyMove, bestMoves, daily, distance, generate, judge, judgeCases, solve, trace } = lock;
const LEETCODE = { digits: "0-9", swaps: false };

test.beforeAll(() => lock.init());

test("the package exports exactly its documented functions", () => {
  expect(Object.keys(lock).join(" ")).toBe(
    "applyMove bestMoves daily distance generate init judge judgeCases solve trace",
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
  expect(printed).toBe(`${"LockError not-ready\n".repeat(9)}1 2`.trim());
});

test("results are plain data", () => {
  expect(solve("1234", "2144")).toStrictEqual({
    steps: 2,
    moves: ["S1", "U3"],
    path: ["1234", "2134", "2144"],
    algorithm: "pairing",
    visited: 0,
  });
  expect(solve(1234, "１ 2-3 4", { algorithm: "bfs" })).toMatchObject({
    moves: [],
    path: ["1234"],
    visited: 1,
  });
  expect(distance("1111", "9999", { digits: undefined, deadEnds: [] })).toBe(4);
  expect(applyMove("1239", "u4")).toBe("1231");
  expect(bestMoves("1234", "2144")).toEqual(["S1", "U3"]);
  expect(judge("2 1234 2144 1111 9999")).toBe("2\n4\n");
  expect(judgeCases("1234 2144")).toStrictEqual([{ start: "1234", target: "2144", optimal: 2 }]);
});

test("text that only begins like a code is read to its end", () => {
  // U+0134 shares its low byte with "4".
  for (const text of ["1234x", "1234\0", "123\u0134", "1234567", "12345678", "123456789"]) {
    expect(() => applyMove(text, "U1"), text).toThrow(/^code /);
  }
  for (const text of ["1234 ", "12 34", "123４"]) expect(applyMove(text, "U1")).toBe("2234");
});

test("unreachable is an answer, not an error", () => {
  const rules = { ...LEETCODE, deadEnds: ["01", "09", "10", "90"] };
  expect([
    solve("00", "55", rules),
    distance("00", "55", rules),
    distance("01", "01", rules),
  ]).toEqual([null, null, null]);
  expect(bestMoves("00", "55", rules)).toEqual([]);
  expect(judge("00 55", rules)).toBe("-1\n");
  expect(trace("00", "55", rules)).toStrictEqual({
    layers: [{ side: "start", depth: 0, size: 1 }],
    solution: null,
  });
});

test("the wasm agrees with a naive search, and its routes replay", () => {
  for (const rules of [
    {},
    { swaps: false },
    { digits: "0-9", deadEnds: ["124", "132", "213", "223"] },
  ]) {
    for (const [start, steps] of naiveLock(rules).distancesFrom("123")) {
      const routes = [undefined, "bfs", "bidirectional"].map((algorithm) => {
        const { moves } = solve(start, "123", { ...rules, algorithm });
        return `${moves.length} to ${moves.reduce((code, move) => applyMove(code, move, rules), start)}`;
      });
      expect(routes.join()).toBe(Array(3).fill(`${steps} to 123`).join());
    }
  }
});

test("a trace is the search that solve runs", () => {
  for (const algorithm of ["bfs", "bidirectional"]) {
    const { layers, solution } = trace("1234", "4817", { algorithm });
    expect(solution).toEqual(solve("1234", "4817", { algorithm }));
    expect(layers.reduce((sum, { size }) => sum + size, 0)).toBe(solution.visited);
  }
  expect(
    trace("1234", "4817")
      .layers.slice(0, 4)
      .map(({ size }) => size),
  ).toEqual([1, 11, 52, 151]);
});

test("seeds and dates give the same puzzles as they do natively", () => {
  for (const line of readFileSync("tests/fixtures/pinned-puzzles.txt", "utf8").trim().split("\n")) {
    const [first, ...rest] = line.split(" ");
    const options = { difficulty: first, dials: Number(rest[0]), seed: Number(rest[1]) };
    const [start, target] = rest.slice(-2);
    const puzzle = rest.length === 2 ? daily(first) : generate(options);
    expect(puzzle).toStrictEqual({ start, target, optimal: distance(start, target) });
  }
  expect(new Set(Array.from({ length: 20 }, () => generate().start)).size).toBeGreaterThan(10);
});

const throwing = {
  get swaps() {
    throw new Error("no");
  },
};

for (const [call, code, words] of [
  [() => solve("12a4", "2144"), "bad-digit", 'start "12a4"'],
  [() => solve("1234", "1230"), "bad-digit", "1-9"],
  [() => solve("", "2144"), "empty-code", "start is empty"],
  [() => solve("1234", "214"), "length-mismatch", "same length"],
  [() => solve(null, "2144"), "wrong-type", "not null"],
  [() => solve("1234"), "wrong-type", "not undefined"],
  [() => solve(Number.NaN, "2144"), "wrong-type", "not NaN"],
  [() => solve(12.5, "2144"), "wrong-type", "not 12.5"],
  [() => solve(-12, "21"), "wrong-type", "not -12"],
  [() => solve(Object.create(null), "2144"), "wrong-type", "not an object"],
  [() => solve(Symbol("x"), "2144"), "wrong-type", "Symbol"],
  [() => solve(1234n, "2144"), "wrong-type", "bigint"],
  [() => solve("\ud800", "2144"), "bad-digit", "start"],
  [() => solve(202, "0202", LEETCODE), "ambiguous-number", "leading zero"],
  [() => solve("1".repeat(2 ** 20), "2144"), "bad-length", "2 to 6"],
  [() => solve("1234567", "1234567"), "bad-length", "2 to 6"],
  [() => solve("12", "21", { algoritm: "bfs" }), "unknown-option", "algoritm"],
  [() => solve("12", "21", { algorithm: "dfs" }), "bad-option", "bidirectional"],
  [() => solve("12", "21", "bfs"), "wrong-type", "options"],
  [() => solve("12", "21", new Map([["swaps", false]])), "wrong-type", "plain object"],
  [() => solve("12", "21", throwing), "wrong-type", "options"],
  [() => solve("12", "21", { swaps: "off" }), "wrong-type", "true or false"],
  [() => solve("12", "21", { deadEnds: "11" }), "wrong-type", "array"],
  [() => solve("12", "21", { deadEnds: ["111"] }), "length-mismatch", 'dead end "111"'],
  [() => solve("12", "21", { deadEnds: Array(100_001) }), "too-many-dead-ends", "100,000"],
  [
    () => solve("12", "21", { deadEnds: ["11"], algorithm: "pairing" }),
    "pairing-with-dead-ends",
    "bfs",
  ],
  [() => distance("12", "21", { algorithm: "bfs" }), "unknown-option", "algorithm"],
  [() => trace("12", "21", { algorithm: "pairing" }), "bad-option", "bfs or bidirectional"],
  [() => applyMove("1234", "S4"), "bad-move", "S1-S3"],
  [() => applyMove("1234", 1), "wrong-type", "move"],
  [() => applyMove("12", "U1", { deadEnds: ["22"] }), "dead-end", "22"],
  [() => judge(42), "wrong-type", "text"],
  [() => judge("2\n1234 2144"), "too-few-cases", "line 2"],
  [() => generate({ dials: 2, difficulty: "hard" }), "no-such-grade", "two dials"],
  [() => generate({ dials: 7 }), "bad-option", "2 to 6"],
  [() => generate({ seed: 0.5 }), "wrong-type", "whole number"],
  [() => daily("2027-02-29"), "bad-date", "YYYY-MM-DD"],
  [() => daily(new Date()), "wrong-type", "date"],
]) {
  test(`${String(call).slice(6).replace(/\s+/g, " ")} throws ${code}, and the engine carries on`, async () => {
    const error = await Promise.resolve()
      .then(call)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject({
      name: "LockError",
      code,
      message: expect.stringContaining(words),
    });
    expect(error.message.length).toBeLessThan(120);
    expect(distance("1234", "2144")).toBe(2);
  });
}

// Every argument is honoured, or refused by name.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { runInNewContext } from "node:vm";
import * as lock from "../../dist/index.js";
import { assertIncludes, assertSubset } from "./assertions.js";

const { applyMove, bestMoves, daily, distance, generate, judge, readPuzzle, solve, trace } = lock;
const LEETCODE = { digits: "0-9", swaps: false };

before(() => lock.init());

test("options are honoured on any ordinary object, inherited ones included", () => {
  class NoSwaps {
    get swaps() {
      return false;
    }
    describe() {}
  }
  for (const rules of [
    new NoSwaps(),
    new (class extends NoSwaps {})(),
    Object.create({ swaps: false }),
    Object.assign(Object.create(null), { swaps: false }),
    Object.defineProperty({}, "swaps", { value: false }),
    new Proxy({ swaps: false }, {}),
    runInNewContext("({ swaps: false, deadEnds: ['9999'] })"),
  ]) {
    assert.equal(distance("1234", "2144", rules), 3);
  }
});

test("a getter may call the engine while its object is being read", () => {
  const rules = {
    get deadEnds() {
      return [applyMove("11", "U1")];
    },
  };
  assert.equal(distance("11", "21", rules), null);
});

function fail() {
  throw new Error("no");
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

test("a thousand exceptions from callers' objects leave the engine working", () => {
  const traps = ["get", "ownKeys", "getPrototypeOf", "has"];
  const hostile = [
    Object.defineProperty({}, "deadEnds", { get: fail }),
    { deadEnds: Object.defineProperty([], 0, { get: fail }) },
    { deadEnds: new Proxy([], { get: fail }) },
    { deadEnds: [revoked([])] },
    { gears: [new Proxy([1, 2], { get: fail })] },
    { swaps: { toString: fail, valueOf: fail } },
    revoked({}),
    revoked(fail),
    ...traps.map((trap) => new Proxy({ swaps: true }, { [trap]: fail })),
  ];
  const calls = [
    ...hostile.map((rules) => () => solve("12", "21", rules)),
    () => solve(revoked([]), "21"),
    () => applyMove("12", revoked({})),
  ];
  const codes = new Set();
  for (let round = 0; round < 1000; round++) {
    for (const call of calls) {
      try {
        codes.add(call());
      } catch (error) {
        codes.add(error.code);
      }
    }
  }
  assert.deepEqual(codes, new Set(["wrong-type"]));
  assert.equal(distance("1234", "2144", { deadEnds: ["2134"] }), 2);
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
  [() => solve(`1234${" ".repeat(2000)}5`, "2144"), "bad-digit", "start"],
  [() => applyMove("1234", `U1${" ".repeat(2000)}U2`), "bad-move", "U1"],
  [() => solve("1234567", "1234567"), "bad-length", "2 to 6"],
  [() => solve("12", "21", { algoritm: "bfs" }), "unknown-option", "algoritm"],
  [() => solve("12", "21", { algorithm: "dfs" }), "bad-option", "bidirectional"],
  [() => solve("12", "21", "bfs"), "wrong-type", "options"],
  [() => solve("12", "21", new Map([["swaps", false]])), "wrong-type", "plain object"],
  [() => distance("12", "21", Promise.resolve({})), "wrong-type", "not a Promise"],
  [() => distance("12", "21", new Date()), "wrong-type", "not a Date"],
  [() => distance("12", "21", new URLSearchParams("swaps=off")), "wrong-type", "plain object"],
  [() => distance("12", "21", ["swaps"]), "wrong-type", "plain object"],
  [() => distance("12", "21", Object.create({ swap: false })), "unknown-option", "swap"],
  [() => generate(Promise.resolve()), "wrong-type", "Promise"],
  [() => solve("1234", "2144", { deadEnds: ["124", "2134"] }), "length-mismatch", 'end "124"'],
  [() => solve("1234", "2144", { deadEnds: ["21341244"] }), "bad-length", "must have 4 dials"],
  [() => applyMove("123", "U1", { deadEnds: ["2"] }), "bad-length", "must have 3 dials"],
  [() => bestMoves("1234", "2144", { deadEnds: ["124", "2134"] }), "length-mismatch", 'end "124"'],
  [() => applyMove("1234", "U1", { deadEnds: ["124", "2134"] }), "length-mismatch", 'end "124"'],
  [() => solve("12", "21", { deadEnds: Array(2 ** 32 - 1) }), "too-many-dead-ends", "100,000"],
  [() => solve("12", "21", { pins: [3] }), "bad-pin", '"3" must be a dial from 1 to 2'],
  [() => solve("12", "21", { pins: [1.5] }), "bad-pin", '"1.5"'],
  [() => solve("12", "21", { pins: [-1] }), "bad-pin", '"-1"'],
  [() => solve("12", "21", { pins: "1" }), "wrong-type", "[1, 4]"],
  [() => solve("12", "21", { pins: Array(1e6).fill(1) }), "too-long", "pins"],
  [() => solve("12", "21", { gears: [1, 2] }), "wrong-type", "[[1, 2], [3, 4]]"],
  [() => solve("12", "21", { gears: [[]] }), "bad-gear", "two or more"],
  [() => solve("12", "21", { gears: [[-1, 2]] }), "bad-gear", "-1-2"],
  [() => solve("12", "21", { gears: Array(1e5).fill(Array(1e5)) }), "too-long", "gears"],
  [() => solve("123", "321", { gears: [[1, 3]] }), "gear-gap", "1-2-3"],
  [() => solve("12", "21", { pins: [2], gears: [[1, 2]] }), "gear-clash", "dial 2"],
  [
    () => solve("12", "21", { pins: [1], algorithm: "pairing" }),
    "pairing-with-pins-or-gears",
    "bfs",
  ],
  [() => applyMove("12", "D1", { pins: [1] }), "pinned", "dial 1"],
  [() => readPuzzle({ start: "12", target: "21", gears: "1,2" }), "bad-gear", '"1"'],
  [() => readPuzzle({ start: "12", target: "21", gears: "[[1,2],[]]" }), "bad-gear", "two or more"],
  [() => readPuzzle({ start: "12", target: "21", pins: " ".repeat(5e6) }), "too-long", "4 MB"],
  [() => readPuzzle({ start: "12" }), "wrong-type", "target"],
  [() => judge("x".repeat(2 ** 28)), "too-long", "4 MB"],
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
  [() => judge("1 1234 2144", { deadEnds: ["124", "2134"] }), "length-mismatch", 'end "124"'],
  [() => readPuzzle({ start: "12", target: "21", deadEnds: "[[[" }), "bad-option", "brackets"],
  [() => readPuzzle({ start: "12", target: "21", gears: "]1-2[" }), "bad-option", "brackets"],
  [() => judge("1\0 \0"), "bad-encoding", "UTF-16"],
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
    assert.ok(error instanceof Error);
    assertSubset(error, { name: "LockError", code });
    assertIncludes(error.message, words);
    assert.ok(error.message.length < 120);
    assert.equal(distance("1234", "2144"), 2);
  });
}

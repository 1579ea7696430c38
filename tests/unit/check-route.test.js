import assert from "node:assert/strict";
import { before, test } from "node:test";
import { checkRoute, init } from "../../dist/index.js";
import { naiveLock } from "../fixtures/naive.js";
import { assertSubset } from "./assertions.js";

before(() => init());

test("a route reads the same as moves or codes, however a program prints it", () => {
  for (const route of [
    "S1 U3",
    "s1,u3",
    ["S1", "U3"],
    '["S1", "U3"]',
    "1234 2134 2144",
    "2134\r\n2144\r\n",
    "1234->2134 -> 2144",
    "１２３４ → 2134→2144",
    "['1234', '2134', '2144']",
    "[1234, 2134, 2144]",
    [2134, "2 1 4 4"],
    "S1 U3 U1 S9",
    "2134 2144 9999",
    "Route: 1234 -> 2134 -> 2144 (2 moves)",
    '"1234" -> "2134" -> "2144".\n',
    "路线：1234 → 2134 → 2144（2 步）",
    "Shortest path (2 moves): S1 U3",
    "path = ['1234', '2134', '2144']",
    "1234 => 2134 => 2144",
    "2\n1234\n2134\n2144\n",
    "3\n1234 2134 2144",
    "2 S1 U3",
    "1234 2134 2144\n2",
  ]) {
    assert.deepEqual(
      checkRoute("1234", "2144", route),
      { moves: ["S1", "U3"], path: ["1234", "2134", "2144"], opens: true, optimal: 2, fault: null },
      String(route),
    );
  }
});

test("a legal route that stops short has no fault, and an empty one opens only an open lock", () => {
  assertSubset(checkRoute("1234", "2144", "S1"), { opens: false, fault: null });
  assertSubset(checkRoute("12", "21", ""), { path: ["12"], opens: false, fault: null });
  assertSubset(checkRoute("12", "12", []), { opens: true, optimal: 0 });
  assertSubset(checkRoute("12", "12", "12", { deadEnds: ["12"] }), { opens: false, optimal: null });
});

test("the first illegal step is an answer that names its rule", () => {
  for (const [route, rules, step, code] of [
    ["U1 U1", { deadEnds: ["323"] }, 2, "dead-end"],
    ["223 323", { deadEnds: ["323"] }, 2, "dead-end"],
    ["223", { deadEnds: ["123"] }, 1, "dead-end"],
    ["U2 U1", { pins: [1] }, 2, "pinned"],
    ["123 223", { pins: [1] }, 1, "pinned"],
    ["S1", { swaps: false }, 1, "swaps-off"],
    ["213", { swaps: false }, 1, "swaps-off"],
    ["223", { gears: [[1, 2]] }, 1, "not-one-move"],
    ["123 123", { pins: [1] }, 1, "not-one-move"],
    ["223 223", { swaps: false }, 2, "not-one-move"],
    ["321", {}, 1, "not-one-move"],
    ["023", {}, 1, "not-one-move"],
    ["555", { deadEnds: ["555"] }, 1, "not-one-move"],
    ["U1 S3", {}, 2, "not-one-move"],
  ]) {
    const check = checkRoute("123", "789", route, rules);
    assertSubset(check, { opens: false, fault: { step, code } }, route);
    assert.deepEqual([check.moves.length, check.path.length], [step - 1, step]);
  }
  assert.equal(checkRoute("12", "55", "34").fault.message, "no single move leads from 12 to 34");
});

test("a step between two codes is legal exactly where the naive lock has one", () => {
  for (const rules of [
    { digits: "0-9", swaps: false, deadEnds: ["120", "001"] },
    { pins: [2], deadEnds: ["211"] },
    { pins: [1], gears: [[2, 3]] },
  ]) {
    for (const from of ["119", "121", "987"]) {
      const next = new Set(
        naiveLock(rules)
          .neighbours(from)
          .map(([, code]) => code),
      );
      for (let number = 0; number < 1000; number++) {
        const to = String(number).padStart(3, "0");
        const { path } = checkRoute(from, "555", [from, to], rules);
        assert.deepEqual(path, next.has(to) ? [from, to] : [from]);
      }
    }
  }
});

test("any other word or number among the codes is named, and no step is taken for one", () => {
  for (const [route, value] of [
    ["Route 1234 2134 2144", "Route"],
    ["1234 2134 2144 in 2 moves", "in"],
    ["7\n1234 2134 2144", "7"],
    ["Path 1234 2134 end: 2144", "Path"],
    ["Step 1: 2134\nStep 2: 2144", "Step"],
  ]) {
    assert.throws(() => checkRoute("1234", "2144", route), { code: "bad-option", value });
  }
  assert.throws(() => checkRoute("1234", "2144", "1234 2134 (2144)"), { value: "(2144)" });
});

test("on two dials, a count is told from a code by the start that follows it", () => {
  const codes = "11 12 13 14 15 25 35 45 55 56 57 58 59";
  assert.equal(checkRoute("11", "59", `12\n${codes}`).moves.length, 12);
  assert.deepEqual(checkRoute("11", "59", codes.slice(3)).path, codes.split(" "));
});

test("what is no route at all throws", () => {
  const throwing = Object.defineProperty([], 0, { get: () => assert.fail() });
  for (const [route, code] of [
    ["open sesame", "bad-move"],
    ["S1 2144", "bad-move"],
    ["2134 U3", "bad-digit"],
    ["2134 214", "length-mismatch"],
    ["[S1, U3", "bad-option"],
    [undefined, "wrong-type"],
    [{ moves: ["S1"] }, "wrong-type"],
    [[["S1"]], "wrong-type"],
    [throwing, "wrong-type"],
    [Array(1_000_001), "too-long"],
    ["U1 ".repeat(1_000_001), "too-long"],
  ]) {
    assert.throws(() => checkRoute("1234", "2144", route), { name: "LockError", code });
  }
});

// The cases of LeetCode 752, against a search that shares nothing with the engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { naiveLock } from "../fixtures/naive.js";
import { lesson } from "./exercise-support.js";

const cases = lesson.stagesOf("leetcode").flat();
const lockWith = (deadEnds) => naiveLock({ digits: "0-9", swaps: false, deadEnds });
const fewest = (deadEnds, target) =>
  deadEnds.includes("0000")
    ? -1
    : (lockWith(deadEnds).distancesFrom("0000", target).get(target) ?? -1);
const answers = cases.map(({ deadEnds, target }) => fewest(deadEnds, target));

test("every case keeps the problem's promises, and the dead ends of many matter", () => {
  for (const { deadEnds, target } of cases) {
    assert.ok(deadEnds.length >= 1 && deadEnds.length <= 500 && !deadEnds.includes(target));
  }
  assert.ok(cases.some(({ deadEnds }) => new Set(deadEnds).size === 500));
  assert.ok(cases.some(({ deadEnds }) => new Set(deadEnds).size < deadEnds.length));
  for (const answer of [-1, 0, 20, 21, 64]) assert.ok(answers.includes(answer), `${answer}`);
  const detours = cases.filter(
    ({ deadEnds, target }, index) =>
      deadEnds.length >= 10 && answers[index] > lockWith([]).turns("0000", target),
  );
  assert.ok(detours.length >= 3, `${detours.length}`);
});

test("only the right answer passes, and a wall alone is enough to close every route", () => {
  for (const [index, tried] of cases.entries()) {
    const graded = (number) => lesson.grade([tried], [{ answer: { number }, taken: "" }]);
    assert.ok(graded(answers[index]).passed);
    const { passed, optimal, wall } = graded(answers[index] + 1);
    assert.deepEqual([passed, optimal, !!wall], [false, answers[index], optimal === -1]);
    if (!wall) continue;
    assert.ok(wall.deadEnds.every((code) => tried.deadEnds.includes(code)));
    assert.equal(fewest(wall.deadEnds, tried.target), -1);
  }
});

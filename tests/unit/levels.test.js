import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { languages } from "../../scripts/lib/esbuild.js";
import { IDEAS, study } from "./ideas.js";
import { importTexts } from "./typescript.js";

const CHAPTERS = JSON.parse(readFileSync("www/pages/shared/levels.json", "utf8"));
const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);
const textsIn = (language) => importTexts(language, "levels");
const ids = (list) => list.map(({ id }) => id);

for (const { id: chapter, levels } of CHAPTERS) {
  test(`each level of ${chapter} needs its ideas, and each of its rules changes its solutions`, () => {
    for (const { id, needs, lock } of levels) {
      const level = study(lock);
      const { routes, rules, without } = level;
      assert.ok(routes[0].length <= 9, id);
      const avoidable = needs.filter((idea) => !routes.every((route) => IDEAS[idea](route, level)));
      assert.deepEqual(avoidable, [], id);
      // Without the rule, the optimum or the number of shortest routes would differ.
      const idle = ["deadEnds", "pins", "gears"].filter(
        (rule) =>
          rules[rule].length > 0 &&
          without(rule)[0].length === routes[0].length &&
          without(rule).length === routes.length,
      );
      assert.deepEqual(idle, [], id);
      // A pin that no route disturbs only pads out a smaller lock. Three dials may carry a decoy.
      const isStill = (pin) => routes.flat().every(({ from, to }) => from[pin - 1] === to[pin - 1]);
      if (lock.start.length > 3) assert.deepEqual(rules.pins.filter(isStill), [], id);
    }
  });
}

test("every idea can be missed: some level is opened at the optimum without it", () => {
  const small = LEVELS.filter(({ lock }) => lock.start.length <= 3).map(({ lock }) => study(lock));
  const unavoidable = Object.entries(IDEAS).filter(([, uses]) =>
    small.every((level) => uses(level.routes[0], level)),
  );
  assert.deepEqual(unavoidable, []);
  assert.deepEqual(new Set(LEVELS.flatMap(({ needs }) => needs)), new Set(Object.keys(IDEAS)));
});

test("each idea that a tip gives away is needed again later, with no tip", async () => {
  const { levels: words } = await textsIn("en");
  const untested = LEVELS.flatMap(({ id, needs: [idea] }, index) => {
    const tests = (later) => !words[later.id].tip && later.needs.includes(idea);
    return words[id].tip && !LEVELS.slice(index + 1).some(tests) ? [id] : [];
  });
  assert.deepEqual(untested, []);
});

test("a newcomer swaps by level 3, must choose by level 5, and meets a pin and a gear by level 12", () => {
  const firstNeeding = (idea) => LEVELS.findIndex(({ needs }) => needs.includes(idea)) + 1;
  // A swap that matches no dial is a choice: turning alone also opens the lock, and looks better.
  const latest = { swap: 3, "inexact-swap": 5, "turn-then-park": 12, "ride-together": 12 };
  for (const [idea, number] of Object.entries(latest)) {
    assert.ok(firstNeeding(idea) > 0 && firstNeeding(idea) <= number, idea);
  }
});

test("the first level with each rule has a tip", async () => {
  const { levels: words } = await textsIn("en");
  const hasRule = [
    (lock) => lock.swaps !== "off",
    (lock) => lock.pins,
    (lock) => lock.gears,
    (lock) => lock["dead-ends"],
    (lock) => lock.digits,
  ];
  const firsts = hasRule.map((has) => LEVELS.find(({ lock }) => has(lock)));
  assert.deepEqual(ids(firsts.filter(({ id }) => !words[id].tip)), []);
});

test("there are at least 48 levels in six chapters, and each keeps its id and lock", () => {
  assert.deepEqual(ids(CHAPTERS), ["basics", "swaps", "pins", "mazes", "gears", "together"]);
  assert.ok(LEVELS.length >= 48);
  const line = ({ id, lock }) =>
    `${id} ${Object.entries(lock)
      .map((pair) => pair.join("="))
      .join("&")}`;
  const pinned = readFileSync("tests/fixtures/pinned-levels.txt", "utf8").trim().split("\n");
  assert.deepEqual(LEVELS.map(line).sort(), pinned.sort());
});

test("every language names each chapter and level, and gives tips on the same levels", async () => {
  const tipped = ({ levels }) => ids(LEVELS).filter((id) => levels[id].tip);
  for (const language of Object.keys(languages())) {
    const texts = await textsIn(language);
    assert.deepEqual(Object.keys(texts.chapters), ids(CHAPTERS), language);
    assert.deepEqual(Object.keys(texts.levels), ids(LEVELS), language);
    assert.deepEqual(tipped(texts), tipped(await textsIn("en")), language);
  }
});

// What a win is worth, where Next leads, and what free play deals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertIncludes } from "./assertions.js";
import { gameOf, logic, visit, winOf } from "./page-logic.js";

const TODAY = "2026-12-25";
const DAILY = `daily=${TODAY}`;
const LEVEL_IDS = logic.LEVELS.map(({ puzzleId }) => puzzleId);

test("only a better win is kept, and the best has the most stars, whatever help it had", () => {
  const { results } = visit().progress;
  const [short, long] = [2, 4].map((moves) => ["U1", "D1", "U1", "D1"].slice(0, moves));
  const scores = [
    { detour: long, helped: true },
    { detour: short },
    { detour: long },
    { helped: true },
    {},
    { helped: true },
  ].map((more, at) => {
    results.keep(winOf(DAILY, { ...more, at }));
    const { stars, helped } = logic.scoreOf(results.best(DAILY));
    return `${stars}${helped ? " helped" : ""}`;
  });
  assert.deepEqual(scores, ["1 helped", "2", "2", "3 helped", "3", "3"]);
  assert.deepEqual(
    results.upToBest(DAILY).map(({ at }) => at),
    [0, 1, 3, 4],
  );
  assert.equal(results.all().length, 4);
});

test("what older releases stored of nudges and of moves made changes no score", () => {
  assert.deepEqual(
    [{ helped: true, nudged: true }, { made: 30 }].map((more) => logic.scoreOf(winOf(DAILY, more))),
    [
      { stars: 3, helped: true, perfect: false },
      { stars: 3, helped: false, perfect: true },
    ],
  );
});

test("a daily or a vault keeps a streak, and one begun yesterday can still count", () => {
  const { progress } = visit();
  const onTime = [
    "daily=2026-12-19",
    "daily=2026-12-21",
    "vault=2026-12-22",
    "daily=2026-12-23",
    "vault=2026-12-23",
  ];
  for (const puzzleId of onTime) progress.results.keep(winOf(puzzleId, { onTime: true }));
  progress.results.keep(winOf("daily=2026-12-20"));
  assert.deepEqual(progress.streaks("2026-12-24"), { current: 3, longest: 3 });
  assert.equal(progress.streaks(TODAY).current, 0);
  progress.keepGame(gameOf("vault=2026-12-24", ["S1"], { onTime: true }));
  assert.deepEqual(
    [TODAY, "2026-12-26"].map((day) => progress.streaks(day).current),
    [3, 0],
  );
  // Winning today's first does not hide the streak that yesterday's can still join to it.
  progress.results.keep(winOf(DAILY, { onTime: true }));
  assert.equal(progress.streaks(TODAY).current, 3);
  progress.results.keep(winOf("vault=2026-12-24", { onTime: true }));
  assert.equal(progress.streaks(TODAY).current, 5);
});

test("Next leads to something without a win, whichever level is won last", () => {
  const next = (from, won) =>
    logic.nextPuzzle(from, TODAY, undefined, (puzzleId) => won.includes(puzzleId)).query;
  assert.equal(next(LEVEL_IDS.at(-1), [LEVEL_IDS.at(-1)]), LEVEL_IDS[0]);
  for (const last of LEVEL_IDS) {
    const others = LEVEL_IDS.filter((puzzleId) => puzzleId !== last);
    assert.deepEqual(new Set(others.map((from) => next(from, others))), new Set([last]));
    assert.equal(
      logic.finishedBy(logic.levelAt(last), () => true),
      "campaign",
    );
    assert.equal(next(last, LEVEL_IDS), DAILY);
  }
  assert.equal(next(DAILY, [DAILY]), `vault=${TODAY}`);
  assert.equal(next(DAILY, [DAILY, `vault=${TODAY}`]), LEVEL_IDS[0]);
  assert.equal(next(DAILY, [DAILY, `vault=${TODAY}`, ...LEVEL_IDS]), "new");
});

test("every choice in free play is dealt as the nearest puzzle that exists, of its own kind", () => {
  const { progress } = visit();
  const rules = {
    classic: /^start=\d+&target=\d+$/,
    pins: /pins=/,
    gears: /gears=/,
    mixed: /pins=.*gears=/,
    maze: /dead-ends=/,
  };
  for (const kind of logic.OPTIONS.kind) {
    for (const dials of ["2", "4"]) {
      for (const [name, value] of Object.entries({ kind, dials, difficulty: "hard" }))
        progress.keepSetting(name, value);
      const { puzzleId, name } = logic.deal(progress);
      assert.match(puzzleId, rules[kind]);
      assertIncludes(name, dials === "4" ? `${kind}-hard` : kind);
    }
  }
});

test("a record counts each dealt puzzle's best win, and no other free win", () => {
  const { progress } = visit();
  const deal = "classic-easy";
  progress.results.keep(winOf("start=11&target=13", { deal, detour: ["U1", "D1"] }));
  progress.results.keep(winOf("start=11&target=13", { deal, at: 2 }));
  progress.results.keep(winOf("start=11&target=14", { deal, detour: ["U1", "D1"] }));
  progress.results.keep(winOf("start=11&target=15", { deal }));
  progress.results.keep(winOf("start=11&target=16"));
  assert.deepEqual(logic.recordAt(deal, progress), { solved: 3, optimal: 2 });
  assert.equal(progress.results.all().length, 4);
});

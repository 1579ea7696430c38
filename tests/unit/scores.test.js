// What a win is worth, where Next leads, and what free play deals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertIncludes, assertSubset } from "./assertions.js";
import { gameOf, logic, visit, winOf } from "./page-logic.js";

const TODAY = "2026-12-25";
const DAILY = `daily=${TODAY}`;
const LEVEL_IDS = logic.LEVELS.map(({ puzzleId }) => puzzleId);

/** The game after each change in turn: its actions, how many are undone, its hints, and more. */
function after(puzzleId, ...changes) {
  return changes.reduce((game, [actions, undone = 0, hintsUsed = 0, more = {}]) => {
    const { day = TODAY, ...notes } = more;
    const history = { actions: actions.split(" ").filter(Boolean), undone, hintsUsed };
    return logic.advanced(
      game,
      history,
      { threads: [], nudges: 0, routeSeen: false, ...notes },
      day,
    );
  }, logic.freshGame(puzzleId));
}

test("every move made is counted, and Undo, Restart and a hint are not moves", () => {
  const steps = [
    ["U1"],
    ["U1", 1],
    ["U2"],
    ["U2", 0, 1],
    ["U2 restart"],
    ["U2 restart", 1],
    ["U2 U3"],
  ];
  assert.equal(after(DAILY, ...steps).made, 3);
});

test("help stays for good on a daily or a vault, and until another day elsewhere", () => {
  const hinted = [["U1", 0, 1]];
  const routeSeen = [["U1"], ["U1", 0, 0, { routeSeen: true }]];
  const [level, own] = ["level=wrap", "start=12&target=34"];
  for (const puzzleId of [level, own, DAILY, `vault=${TODAY}`]) {
    for (const steps of [hinted, routeSeen]) {
      const hintsOn = (day, actions) =>
        after(puzzleId, ...steps, [actions, 0, 1, { day }]).history.hintsUsed;
      const later = Number(puzzleId !== level && puzzleId !== own);
      // Try again and Restart each begin a new try. Playing on does not.
      assert.deepEqual(
        [
          hintsOn(TODAY, ""),
          ...["", "U1 restart", "U1 U1"].map((actions) => hintsOn("2026-12-26", actions)),
        ],
        [1, later, later, 1],
      );
    }
  }
});

test("a later try is never a first try, even after a win that an older release stored", () => {
  assert.equal(after("level=wrap", ["U1"], ["U1 U1"], [""], ["U1"]).made, 3);
  const { progress } = visit();
  progress.results.keep(winOf("level=wrap", { detour: ["U1", "D1"] }));
  progress.keepGame(gameOf("level=wrap", []));
  assert.equal(progress.gameToPlay("level=wrap", TODAY).made, 4);
});

test("a nudged optimum has two stars, and so beats a long unhelped win", () => {
  const { results } = visit().progress;
  const stars = [
    { helped: true },
    { detour: ["U1", "D1", "U1", "D1"] },
    { helped: true, nudged: true },
    { detour: ["U1", "D1"] },
  ].map((more, at) => {
    results.keep(winOf(DAILY, { ...more, at }));
    return [logic.starsFor(results.best(DAILY)), results.best(DAILY).at];
  });
  assert.deepEqual(stars, [
    [1, 0],
    [1, 1],
    [2, 2],
    [2, 3],
  ]);
});

test("a day's result is its best win, so finishing a poor route costs only its moves", () => {
  const { results } = visit().progress;
  const ranks = [
    { helped: true },
    { detour: ["U1", "D1", "U1", "D1"] },
    { detour: ["U1", "D1"], made: 20 },
    { made: 27 },
    { made: 34 },
    { helped: true, made: 41 },
  ].map((more, at) => {
    results.keep(winOf(DAILY, { ...more, at }));
    return logic.rankOf(results.best(DAILY));
  });
  assert.deepEqual(ranks, ["helped", "further", "twoOver", "optimal", "optimal", "optimal"]);
  assert.equal(results.best(DAILY).made, 27);
});

test("a helped win from version 1 keeps its day helped, and an optimal one is a first try", () => {
  const { progress } = visit();
  progress.results.keep(winOf(DAILY, { helped: true, made: undefined }));
  progress.keepGame(gameOf(DAILY, [], { made: undefined }));
  assertSubset(progress.gameToPlay(DAILY, TODAY), { made: 7, history: { hintsUsed: 1 } });
  assert.equal(logic.rankOf(winOf("level=wrap", { made: undefined })), "firstTry");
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

test("a record counts each dealt puzzle's first win, and no other free win", () => {
  const { progress } = visit();
  const deal = "classic-easy";
  progress.results.keep(winOf("start=11&target=13", { deal, detour: ["U1", "D1"] }));
  progress.results.keep(winOf("start=11&target=13", { deal, at: 2 }));
  progress.results.keep(winOf("start=11&target=14", { deal, made: 9 }));
  progress.results.keep(winOf("start=11&target=15", { deal }));
  progress.results.keep(winOf("start=11&target=16"));
  assert.deepEqual(logic.recordAt(deal, progress), { solved: 3, optimal: 2, firstTry: 1 });
  assert.equal(progress.results.all().length, 3);
});

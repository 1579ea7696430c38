// An import only adds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSubset } from "./assertions.js";
import {
  fakeStorage,
  fileOf,
  gameOf,
  logic,
  visit,
  winOf,
  withoutMemoryFor,
} from "./page-logic.js";

const DAILY = "daily=2026-12-25";
const DETOUR = ["U1", "D1"];
const NOTHING = { results: 0, games: 0, drafts: 0, leftOut: [], draftsLeftOut: [] };

test("an import keeps a game in progress, and fills in an unplayed one", async () => {
  const here = visit();
  here.progress.keepGame(gameOf(DAILY, ["U1", "U2", "U3"]));
  here.progress.keepGame(gameOf("level=wrap", [], { hintsUsed: 1 }));
  const at = Date.now() + 1000;
  const file = fileOf(
    [],
    [gameOf(DAILY, ["D4"], { at, onTime: true }), gameOf("level=wrap", ["U1"], { at })],
  );
  assert.deepEqual(await here.import(file), { ...NOTHING, games: 1 });
  assertSubset(here.progress.game(DAILY), {
    history: { actions: ["U1", "U2", "U3"] },
    onTime: true,
  });
  assertSubset(here.progress.game("level=wrap"), { history: { actions: ["U1"] }, routeSeen: true });
});

test("an earlier, better or late win never shortens a streak or takes a star", async () => {
  const here = visit();
  const days = ["daily=2026-12-23", "vault=2026-12-24", DAILY];
  for (const puzzleId of days)
    here.progress.results.keep(winOf(puzzleId, { detour: DETOUR, onTime: true, at: 9 }));
  here.progress.results.keep(winOf("level=wrap", { at: 9 }));
  await here.import(
    fileOf([...days.map((puzzleId) => winOf(puzzleId)), winOf("level=wrap", { helped: true })]),
  );
  assert.deepEqual(here.progress.streaks("2026-12-25"), { current: 3, longest: 3 });
  assert.equal(logic.scoreOf(here.progress.results.best("level=wrap")).perfect, true);
});

test("a day begun on time in one browser and won late in another counts, in both directions", async () => {
  const [begun, won] = [visit(), visit()];
  const yesterday = "daily=2026-12-24";
  begun.progress.results.keep(winOf("daily=2026-12-23", { onTime: true }));
  begun.progress.keepGame(gameOf(yesterday, ["U1"], { onTime: true }));
  won.progress.results.keep(winOf(yesterday));
  assert.equal(begun.progress.streaks("2026-12-25").current, 1);
  const [fromBegun, fromWon] = [begun.exported(), won.exported()];
  for (const [here, file] of [
    [begun, fromWon],
    [won, fromBegun],
  ]) {
    await here.import(file);
    assert.equal(here.reload().progress.streaks("2026-12-25").current, 2);
    const once = { ...here.items };
    await here.import(file);
    assert.deepEqual(here.items, once);
  }
});

test("a win dated tomorrow does not hide the current streak", async () => {
  const here = visit();
  for (const day of [22, 23])
    here.progress.results.keep(winOf(`daily=2026-12-${day}`, { onTime: true }));
  await here.import(fileOf([winOf(DAILY, { onTime: true })]));
  assert.equal(here.progress.streaks("2026-12-24").current, 2);
});

test("a merged game has had help if either copy has, and a second import changes nothing", async () => {
  const kinds = [{}, { hintsUsed: 1 }, { routeSeen: true }];
  for (const [ours, theirs] of kinds.flatMap((one) => kinds.map((other) => [one, other]))) {
    const here = visit();
    here.progress.keepGame(gameOf(DAILY, ["U1"], ours));
    const file = fileOf([], [gameOf(DAILY, ["U2"], theirs)]);
    await here.import(file);
    const { history, routeSeen } = here.progress.game(DAILY);
    assert.deepEqual(
      [ours, theirs, history.actions, history.hintsUsed > 0 || !!routeSeen],
      [ours, theirs, ["U1"], ours !== kinds[0] || theirs !== kinds[0]],
    );
    const once = { ...here.items };
    assert.deepEqual(await here.import(file), NOTHING);
    assert.deepEqual(here.items, once);
  }
});

test("threads arrive with no move, over a game that was only opened", async () => {
  const here = visit();
  here.progress.keepGame(gameOf(DAILY, [], { onTime: true }));
  const file = fileOf([], [gameOf(DAILY, [], { threads: [2, 0, 0, 1] })]);
  assert.deepEqual(await here.import(file), { ...NOTHING, games: 1 });
  assertSubset(here.reload().progress.game(DAILY), { threads: [2, 0, 0, 1], onTime: true });
});

test("imported free games never evict stored ones", async () => {
  const here = visit();
  const puzzleIds = ["11", "12", "13"].map((start) => `start=${start}&target=99`);
  for (const puzzleId of puzzleIds.slice(0, 2)) here.progress.keepGame(gameOf(puzzleId, ["U1"]));
  here.meter.room = here.meter.used;
  await here.import(fileOf([], [gameOf(puzzleIds[2], ["U1"], { at: Date.now() + 1000 })]));
  assert.equal(here.progress.storage.isSaved, false);
  assert.deepEqual(
    puzzleIds.map((puzzleId) => !!here.reload().progress.game(puzzleId)),
    [true, true, false],
  );
});

test("a file that is no export of this version changes nothing", async () => {
  const file = fileOf([winOf(DAILY)]);
  const refusals = {
    notBackup: ["", "null", "[]", '{"name":"something else"}', "\x89PNG\0\0"],
    unmarkedUtf16: [
      Buffer.from(file, "utf16le").toString(),
      Buffer.from(file, "utf16le").swap16().toString(),
    ],
    newerBackup: [file.replace('"version":2', '"version":3')],
    damagedBackup: [
      file.slice(0, 100),
      file.replace('"version":2', '"version":0'),
      fileOf([], [], { lesson: { "1/draft/route": 7 } }),
    ],
  };
  for (const [refusal, files] of Object.entries(refusals)) {
    for (const file of files) {
      const here = visit();
      assert.deepEqual([file, await here.import(file), here.items], [file, refusal, {}]);
    }
  }
});

test("a record that cannot be played is left out and named, and the rest arrives", async () => {
  const [good, win] = [winOf("level=wrap"), winOf(DAILY)];
  const wins = [
    { moves: ["U1"], optimal: 1 },
    { moves: [...DETOUR, ...win.moves], optimal: win.optimal + 2 },
    { moves: [...win.moves, ...DETOUR] },
    { place: "daily=2026-02-30" },
    { place: "vault=2026-12-25" },
  ].map((changes) => ({ ...win, ...changes }));
  const games = [
    ...["foo", "level=", "daily=", "start=12"].map((puzzleId) => gameOf(puzzleId, [])),
    ...["foo=1", "pins=3", "swaps=no", "hints=no"].map((rule) =>
      gameOf(`start=12&target=34&${rule}`, []),
    ),
    gameOf(DAILY, ["S4"]),
    gameOf(DAILY, [], { threads: "1" }),
    gameOf("start=12&target=34&pins=1", ["U1"]),
    gameOf("start=12&target=34&dead-ends=22", ["U2", "restart", "U1"]),
  ];
  const here = visit();
  const leftOut = [...[...wins, ...games].map(({ place }) => place), "?"];
  assert.deepEqual(await here.import(fileOf([...wins, good], [...games, null])), {
    ...NOTHING,
    results: 1,
    leftOut,
  });
  assertSubset(JSON.parse(here.exported()), { results: [good] });
  assert.equal(Object.keys(here.items).length, 1);
});

test("running out of memory is not blamed on the file, and changes nothing", async () => {
  const here = visit();
  const file = fileOf([winOf(DAILY)]);
  await assert.rejects(
    withoutMemoryFor("checkRoute", () => here.import(file)),
    { code: "out-of-memory" },
  );
  assert.deepEqual(here.items, {});
});

test("unknown fields, at every depth, last through a merge and an export", async () => {
  const withField = (game, name) => ({
    ...game,
    [name]: { deep: [1] },
    history: { ...game.history, [name]: 1 },
  });
  const here = visit();
  here.progress.keepGame(withField(gameOf(DAILY, ["U1"]), "ours"));
  const win = winOf(DAILY, { theirs: { deep: [1] } });
  const file = fileOf(
    [win],
    [withField(gameOf(DAILY, ["U2"], { threads: [2, 0, 0, 0] }), "theirs")],
  );
  assert.deepEqual(await here.import(file), { ...NOTHING, results: 1 });
  const { results, games } = JSON.parse(here.reload().exported());
  assert.deepEqual(results, [win]);
  assertSubset(games[0], {
    ours: { deep: [1] },
    theirs: { deep: [1] },
    history: { actions: ["U1"], ours: 1, theirs: 1 },
  });
});

test("the tutorial's entries travel in an export, and replace none that is here", async () => {
  const lesson = (entries) =>
    Object.fromEntries(
      Object.entries(entries).map(([key, text]) => [`open-the-lock-lesson/1/${key}`, text]),
    );
  const ours = { "draft/search": "ours", "draft/vault": "same", "revealed/route": "true" };
  const theirs = {
    "draft/route.py": "# 还没写完\r\n",
    "done/play": "true",
    "revealed/search": "true",
  };
  const there = visit(
    fakeStorage({
      ...lesson({
        ...theirs,
        "draft/search": "theirs",
        "draft/vault": "same",
        "revealed/route": "false",
      }),
      "open-the-lock-week-3/1/draft/search": "another page's",
    }),
  );
  const here = visit(fakeStorage(lesson({ ...ours, "revealed/search": "false" })));
  assert.deepEqual(await here.import(there.exported()), {
    ...NOTHING,
    drafts: 1,
    draftsLeftOut: ["search"],
  });
  assert.deepEqual(here.items, lesson({ ...ours, ...theirs }));

  const full = visit(fakeStorage({}, 0));
  await full.import(there.exported());
  assert.deepEqual([full.progress.storage.isSaved, full.exported()], [false, there.exported()]);
});

test("a level from a later release is kept without being checked", async () => {
  const file = fileOf([{ ...winOf("level=wrap"), place: "level=not-yet" }]);
  assert.deepEqual(await visit().import(file), { ...NOTHING, results: 1 });
});

test("a file past the limit is refused unread", async () => {
  let isRead = false;
  const outcome = await logic.importFile(visit().progress, 20_000_001, async () => {
    isRead = true;
    return "";
  });
  assert.deepEqual([outcome, isRead], ["tooLarge", false]);
});

test("a long import yields to other tasks", async () => {
  const days = Array.from({ length: 1096 }, (_, day) =>
    winOf(`daily=${logic.addDays("2026-12-25", -day)}`),
  );
  const walls = Array.from({ length: 100 }, (_, index) =>
    gameOf(`start=${100_000 + index}&target=555555&digits=0-9&dead-ends=555554,555556`, ["U1"]),
  );
  const file = fileOf(days, [
    ...days.map(({ place: puzzleId, moves }) => gameOf(puzzleId, moves)),
    ...walls,
  ]);
  let hasYielded = false;
  setTimeout(() => {
    hasYielded = true;
  });
  const outcome = await visit(fakeStorage()).import(file);
  assert.deepEqual([outcome, hasYielded], [{ ...NOTHING, results: 1096, games: 1196 }, true]);
});

// What is stored, and what happens when there is no room.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertIncludes, assertSubset } from "./assertions.js";
import { fakeStorage, gameOf, logic, visit, winOf, withoutMemoryFor } from "./page-logic.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const DAILY = "daily=2026-12-25";
const freePuzzle = (number) =>
  `start=${1111 + (number % 9) + 10 * Math.floor(number / 9)}&target=9999`;

/** A puzzle ID of 700,000 characters. */
function walled(start) {
  const deadEnds = Array.from({ length: 100_000 }, (_, index) => 500_000 + index);
  return `start=${start}&target=111119&digits=0-9&dead-ends=${deadEnds}`;
}

function playAt({ progress }, puzzleId, moves = ["U1"]) {
  progress.keepBookmarks(puzzleId);
  progress.keepGame(gameOf(puzzleId, moves));
}

for (const version of ["1", "2", "2-notes"]) {
  test(`storage and an export of version ${version} both open whole, and nothing is rewritten`, async () => {
    const [entries, file] = [
      JSON.parse(fixture(`storage-${version}`)),
      fixture(`export-${version}`),
    ];
    const [stored, imported] = [visit(fakeStorage(entries)), visit()];
    await imported.import(file);
    const { results, games } = JSON.parse(file);
    for (const { exported, troubles } of [stored, imported]) {
      const backup = JSON.parse(exported());
      assert.deepEqual(new Set(backup.results), new Set(results));
      assert.deepEqual(new Set(backup.games), new Set(games));
      assert.deepEqual(troubles, []);
    }
    assert.deepEqual(stored.items, entries);
    assertSubset(entries, imported.items);
  });
}

test("records that version 1 cannot read are stored under version 2 keys", () => {
  const here = visit();
  const puzzleIds = [
    "level=wrap",
    DAILY,
    "start=12&target=34",
    "vault=2026-12-25",
    "start=12&target=34&pins=1",
  ];
  for (const puzzleId of puzzleIds) {
    here.progress.keepGame(gameOf(puzzleId, []));
    here.progress.results.keep(winOf(puzzleId, { deal: "pins-easy" }));
  }
  const versions = Object.keys(here.items).map((key) => key.split("/")[1]);
  assert.equal(versions.join(" "), "1 1 1 1 1 2 2 2 2 2");
});

test("a write that failed is made once there is room", () => {
  const here = visit(fakeStorage({}, 0));
  here.progress.results.keep(winOf(DAILY));
  assert.deepEqual([here.troubles, here.progress.results.isWon(DAILY)], [["cannotSave"], true]);
  here.meter.room = 10_000;
  here.progress.results.keep(winOf("level=wrap"));
  assert.equal(here.reload().progress.results.all().length, 2);
});

test("a waiting write does not replace what another tab has stored since", () => {
  const here = visit(fakeStorage({}, 0));
  here.progress.keepGame(gameOf(DAILY, ["U1"]));
  here.meter.room = 10_000;
  here.reload().progress.keepGame(gameOf(DAILY, ["U2", "U2"]));
  here.progress.storage.changedElsewhere(`open-the-lock/1/game/${DAILY}`);
  here.progress.storage.retry();
  assert.deepEqual(here.reload().progress.game(DAILY).history.actions, ["U2", "U2"]);
});

test("a damaged entry that cannot be moved is never written over, and moves when it can", () => {
  const key = `open-the-lock/1/game/${DAILY}`;
  const here = visit(fakeStorage({ [key]: "{".repeat(500) }, 600));
  here.progress.keepGame(gameOf(DAILY, ["U1"]));
  assert.deepEqual(here.items, { [key]: "{".repeat(500) });
  here.meter.room = 10_000;
  here.progress.storage.retry();
  assert.deepEqual(Object.values(JSON.parse(here.exported()).setAside), ["{".repeat(500)]);
  assert.deepEqual(here.reload().progress.game(DAILY).history.actions, ["U1"]);
});

test("a long puzzle ID is stored once, and the newest of many is kept", () => {
  const here = visit();
  const puzzleIds = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => walled(`11112${digit}`));
  playAt(here, puzzleIds[0]);
  assert.ok(here.meter.used < puzzleIds[0].length + 500);
  for (const puzzleId of puzzleIds) playAt(here, puzzleId);
  const { progress, troubles } = here.reload();
  assert.equal(
    puzzleIds.map((puzzleId) => Number(!!progress.game(puzzleId))).join(""),
    "001111111",
  );
  assert.equal(progress.bookmark("place") === puzzleIds[8], true);
  assert.deepEqual([...here.troubles, ...troubles], []);
});

test("version 1's four copies of a long puzzle ID become one, even in a full store", () => {
  const puzzleId = walled("111111");
  const storage = fakeStorage({
    [`open-the-lock/1/game/${puzzleId}`]: JSON.stringify(gameOf(puzzleId, ["U1"])),
    "open-the-lock/1/setting/place": JSON.stringify(puzzleId),
    "open-the-lock/1/setting/free": JSON.stringify(puzzleId),
  });
  storage.meter.room = storage.meter.used;
  const { progress, meter, troubles } = visit(storage);
  assert.deepEqual(progress.game(progress.lastFreePuzzleId()).history.actions, ["U1"]);
  assert.ok(meter.used < puzzleId.length + 500);
  assert.deepEqual(troubles, []);
});

test("only the oldest free games are deleted, and only when storage is full", () => {
  const here = visit();
  playAt(here, "level=wrap");
  for (let number = 0; number < 80; number++) playAt(here, freePuzzle(number));
  for (let number = 0; number < 80; number++) playAt(here, `${freePuzzle(number)}&swaps=off`);
  playAt(here, DAILY);
  assert.equal(JSON.parse(here.exported()).games.length, 162);

  here.meter.room = here.meter.used;
  here.items["open-the-lock-lesson/draft"] = "";
  here.progress.results.keep(winOf(DAILY));
  const { progress } = here.reload();
  assert.equal(progress.results.isWon(DAILY), true);
  assert.deepEqual(
    [0, 1, 2].map((number) => !!progress.game(freePuzzle(number))),
    [false, true, true],
  );
  assert.equal(JSON.parse(progress.backup()).games.length, 161);
  assert.ok("open-the-lock-lesson/draft" in here.items);
});

test("unplayed links go before played games, and never push one out", () => {
  const here = visit();
  const links = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => walled(`11112${digit}`));
  const kept = (puzzleIds) => {
    const { progress } = here.reload();
    return puzzleIds.map((puzzleId) => Number(!!progress.game(puzzleId))).join("");
  };
  const played = [freePuzzle(0), freePuzzle(1)];
  for (const puzzleId of played) playAt(here, puzzleId);
  for (const puzzleId of links) here.progress.keepBookmarks(puzzleId);
  assert.deepEqual([kept(played), kept(links)], ["11", "01111111"]);

  // Once all are played, one long game makes room, and the older short ones still fit.
  for (const puzzleId of [...links.slice(1), links[0]]) playAt(here, puzzleId);
  here.progress.keepBookmarks(walled("111129"));
  assert.deepEqual([kept(played), kept(links), here.troubles], ["11", "10111111", []]);
});

test("a failure of the engine is not remembered as a puzzle that cannot be dealt", async () => {
  const choices = ["2", "4"].map((dials) => ({ kind: "maze", difficulty: "easy", dials }));
  assert.deepEqual(await withoutMemoryFor("generate", () => choices.map(logic.exists)), [
    true,
    true,
  ]);
  assert.deepEqual(choices.map(logic.exists), [true, false]);
});

test("no game is deleted for a write that would fail anyway", () => {
  const here = visit(fakeStorage({}, 100_000));
  for (const number of [0, 1, 2]) playAt(here, freePuzzle(number));
  playAt(here, walled("111111"));
  assertIncludes(here.troubles, "cannotSave");
  assert.equal(JSON.parse(here.reload().exported()).games.length, 3);
});

test("a game played after the clock was set back is still the newest", () => {
  const later = Date.now() + 3_600_000;
  const here = visit();
  for (const number of [0, 1, 2])
    here.progress.addGame(gameOf(freePuzzle(number), ["U1"], { at: later + number }));
  playAt(here, freePuzzle(3));
  here.meter.room = here.meter.used;
  playAt(here, freePuzzle(4));
  assert.deepEqual(
    [0, 3, 4].map((number) => !!here.reload().progress.game(freePuzzle(number))),
    [false, true, true],
  );
});

test("a move makes as many storage calls with 7,000 stored dailies as with none", () => {
  const costOfMove = (days) => {
    const here = visit();
    const win = winOf(DAILY);
    for (let day = 1; day <= days; day++) {
      here.progress.results.add({ ...win, place: `daily=${logic.addDays("2026-12-25", -day)}` });
    }
    const { progress, meter } = here.reload();
    for (const puzzleId of [DAILY, freePuzzle(0)]) playAt({ progress }, puzzleId);
    Object.assign(meter, { calls: 0, scans: 0 });
    for (const puzzleId of [DAILY, freePuzzle(0)]) {
      progress.keepGame(gameOf(puzzleId, ["U1", "U1"]));
      progress.results.best(puzzleId);
    }
    return [meter.calls, meter.scans];
  };
  assert.deepEqual(costOfMove(7000), [costOfMove(0)[0], 0]);
});

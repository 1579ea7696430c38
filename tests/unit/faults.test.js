// The engine outlives a fault: running out of memory, and a panic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { output } from "../../scripts/lib/shell.js";
import { assertSubset } from "./assertions.js";
import { importBundle } from "./typescript.js";

test("running out of memory is an error, and the next call works, time after time", () => {
  const script = `
    const { distance, init } = await import("./dist/index.js");
    await init();
    for (let round = 0; round < 3; round++) {
      try { distance("000000", "555555", { digits: "0-9", pins: [1] }); } catch (error) { console.log(error.name, error.code); }
      console.log(String(distance("12", "21", { pins: [1] })));
    }`;
  const flags = ["--wasm-max-mem-pages=20", "--input-type=module", "--eval", script];
  assert.equal(output(process.execPath, flags), "LockError out-of-memory\n1\n".repeat(3).trim());
});

test("a panic is logged and thrown as engine-fault, and a game in hand survives it", async (t) => {
  const { init, distance, Play, Search } = await importBundle(`
    export * from "./www/engine/functions.ts";
    export { Play } from "./www/elements/lock/play.ts";
    export { Search } from "./www/elements/search/search.ts";`);
  await init();
  const log = t.mock.method(console, "error", () => {});
  const puzzle = { start: "12", target: "45", pins: "1" };
  const play = new Play(puzzle, "");
  for (const move of ["U2", "S1", "U2"]) play.play(move);
  play.undo();
  const search = new Search(puzzle, "bfs", "pairing", () => {});

  // No public input causes a panic, so this hands the map's painter colours with no channels.
  const palette = new Proxy({}, { get: () => [] });
  assert.throws(
    () => search.paintMap(null, null, 0, "", { palette }),
    (error) => {
      assertSubset(error, { name: "LockError", code: "engine-fault" });
      assert.match(error.value, /panicked at .*three channels/s);
      return true;
    },
  );
  assert.match(log.mock.calls[0].arguments[0], /panicked at src.wasm.search_map\.rs/);

  assert.equal(distance("12", "21", { pins: [1] }), 1);
  assert.equal(search.current(1), "12");
  assert.ok(play.redo());
  assertSubset(play.state.now, { code: "32", moves: ["U2", "S1", "U2"] });
});

test("a game never grows past the longest history that can be restored", async () => {
  const { init, Play } = await importBundle(`
    export * from "./www/engine/functions.ts";
    export { Play } from "./www/elements/lock/play.ts";`);
  await init();
  const play = new Play({ start: "11", target: "55" }, "");
  const actions = Array.from({ length: 1_000_000 }, (_, index) => (index % 2 ? "restart" : "U1"));
  play.restore({ actions: actions.with(-1, "U2"), undone: 0, hintsUsed: 0 });
  assert.throws(() => play.play("U1"), { code: "too-long" });
  assert.throws(() => play.restart(), { code: "too-long" });
  play.free();
  assert.ok(play.undo());
  assert.deepEqual(play.state.now.moves, ["U1"]);
});

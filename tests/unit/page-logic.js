// The page's logic in Node, over the built engine and a stand-in for localStorage.

import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { importBundle } from "./typescript.js";

const MODULES = [
  "../shared/calendar",
  "../shared/campaign",
  "dealing",
  "next-puzzle",
  "../shared/puzzle-id",
  "scores",
  "storage/games",
  "storage/import",
  "storage/progress",
  "storage/safe-storage",
];

// The classic script, since the page needs the rules that only it carries.
runInThisContext(readFileSync("dist/open-the-lock.js", "utf8"));
export const engine = globalThis.OpenTheLock;
await engine.init();

export const logic = await importBundle(
  MODULES.map((name) => `export * from "./www/pages/game/${name}.ts";`).join(""),
);

/** Its entries are its own properties, as a browser's are. It counts what is asked of it. */
export function fakeStorage(entries = {}, room = 5_200_000) {
  const meter = { room, calls: 0, scans: 0 };
  const size = (key, text) => (text === undefined ? 0 : key.length + text.length);
  const items = { ...entries };
  meter.used = Object.entries(items).reduce((sum, entry) => sum + size(...entry), 0);
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      const growth = size(key, text) - size(key, items[key]);
      if (growth > 0 && meter.used + growth > meter.room) throw new Error("QuotaExceededError");
      meter.used += growth;
      items[key] = text;
    },
    removeItem(key) {
      meter.used -= size(key, items[key]);
      delete items[key];
    },
  };
  const store = new Proxy(items, {
    get(_, name) {
      meter.calls += 1;
      return methods[name];
    },
    ownKeys() {
      meter.scans += 1;
      return Reflect.ownKeys(items);
    },
  });
  return { items, meter, store };
}

/** One visit to the page. A second with the same storage is a reload, or another tab. */
export function visit(storage = fakeStorage()) {
  const troubles = [];
  const safeStorage = new logic.SafeStorage(
    () => storage.store,
    (trouble) => troubles.push(trouble),
  );
  const progress = new logic.Progress(safeStorage);
  return {
    ...storage,
    progress,
    troubles,
    reload: () => visit(storage),
    exported: () => progress.backup(),
    import: (text) => logic.importFile(progress, text.length, async () => text),
  };
}

/** Runs `action` while one of the engine's functions runs out of memory. */
export async function withoutMemoryFor(name, action) {
  const fail = () => {
    throw Object.assign(new Error(), { name: "LockError", code: "out-of-memory" });
  };
  globalThis.OpenTheLock = Object.create(engine, { [name]: { value: fail } });
  try {
    return await action();
  } finally {
    globalThis.OpenTheLock = engine;
  }
}

export function gameOf(puzzleId, moves, more = {}) {
  const { hintsUsed = 0, ...rest } = more;
  const history = { actions: moves, undone: 0, hintsUsed };
  return { place: puzzleId, history, onTime: false, at: 1, ...rest };
}

/** A win by a shortest route, after `detour`, which must lead back to the start. */
export function winOf(puzzleId, more = {}) {
  const { detour = [], ...rest } = more;
  const { start, target, rules } = logic.readLock(logic.attributesAt(puzzleId));
  const { moves, steps } = engine.solve(start, target, rules);
  const route = [...detour, ...moves];
  return {
    place: puzzleId,
    moves: route,
    optimal: steps,
    helped: false,
    onTime: false,
    at: 1,
    ...rest,
  };
}

export function fileOf(results, games = [], more = {}) {
  return JSON.stringify({ format: "open-the-lock", version: 2, results, games, ...more });
}

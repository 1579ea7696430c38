import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { daily, generate, init, solve, vault } from "../../dist/index.js";

before(() => init());

test("the wasm deals the pinned vaults and seeds, with rules that solve() takes", () => {
  const pinned = readFileSync("tests/fixtures/pinned-deals.txt", "utf8").trim().split("\n");
  const dealt = pinned.map((line) => {
    const [asked] = line.split(": ");
    const [kind, difficulty, dials, seed] = asked.split(" ");
    const { start, target, optimal, rules } = difficulty
      ? generate({ kind, difficulty, dials: Number(dials), seed: Number(seed) })
      : vault(asked);
    if (solve(start, target, rules).steps !== optimal) return `${asked}: is not ${optimal} moves`;
    const lists = `${JSON.stringify(rules.pins)}${JSON.stringify(rules.gears)}[${rules.deadEnds}]`;
    return `${asked}: ${start} ${target} ${lists}`;
  });
  assert.deepEqual(dealt, pinned);
});

test("a kind is medium by default, on four dials or a maze's two, and only a kind has rules", () => {
  for (const [kind, dials] of Object.entries({ pins: 4, gears: 4, mixed: 4, maze: 2 })) {
    const plain = generate({ kind, seed: 5 });
    assert.deepEqual(plain, generate({ kind, dials, difficulty: "medium", seed: 5 }));
    assert.deepEqual(Object.keys(plain), ["start", "target", "optimal", "rules"]);
  }
  for (const classic of [generate({ kind: undefined }), daily("2027-01-04")]) {
    assert.deepEqual(Object.keys(classic), ["start", "target", "optimal"]);
  }
});

test("a kind, size or date that does not exist is refused by name", () => {
  for (const [call, code, field] of [
    [() => generate({ kind: "maze", dials: 4 }), "no-such-kind", "kind"],
    [() => generate({ kind: "gears", dials: 2 }), "no-such-kind", "kind"],
    [() => generate({ kind: "springs" }), "bad-option", "kind"],
    [() => generate({ kind: 1 }), "wrong-type", "kind"],
    [() => generate({ kind: "pins", dials: 2 ** 40 }), "bad-option", "dials"],
    [() => vault("2027-02-29"), "bad-date", "date"],
    [() => vault(new Date()), "wrong-type", "date"],
  ]) {
    assert.throws(call, { name: "LockError", code, field });
  }
});

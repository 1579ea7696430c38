// The shipped wasm, through the public functions, against the faster of two JavaScript rivals.

import assert from "node:assert/strict";
import { distance, generate, init, solve } from "../dist/index.js";
import { arithmeticSearch, tableSearch } from "./rivals.js";
import { GRADES, median, randomCode, randomNumbers, report } from "./support.js";

const ROUNDS = 15;
const below = randomNumbers(1195);
const pairs = Array.from({ length: 2000 }, () => [randomCode(below), randomCode(below)]);
await init();

// Quick contenders repeat the pairs, so that every timing is long enough to trust.
const contenders = [
  { name: "JavaScript rival, arithmetic", repeats: 1, run: arithmeticSearch },
  { name: "JavaScript rival, neighbour table", repeats: 1, run: tableSearch },
  {
    name: "solve, bfs",
    goal: 1.5,
    repeats: 1,
    run: (a, b) => solve(a, b, { algorithm: "bfs" }).steps,
  },
  {
    name: "solve, bidirectional",
    goal: 4,
    repeats: 5,
    run: (a, b) => solve(a, b, { algorithm: "bidirectional" }).steps,
  },
  { name: "solve, pairing", repeats: 10, run: (a, b) => solve(a, b).steps },
  { name: "distance", goal: 80, repeats: 100, run: distance },
].map((contender) => ({ ...contender, times: [] }));

const expected = Uint8Array.from(pairs, ([start, target]) => tableSearch(start, target));
for (let round = -2; round < ROUNDS; round++) {
  for (const { name, run, repeats, times } of contenders) {
    const answers = new Uint8Array(pairs.length);
    const began = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (let index = 0; index < pairs.length; index++) {
        answers[index] = run(pairs[index][0], pairs[index][1]);
      }
    }
    if (round >= 0) times.push(((performance.now() - began) * 1000) / pairs.length / repeats);
    assert.deepEqual(answers, expected, `${name} disagrees`);
  }
}

const rivals = contenders.slice(0, 2).map(({ times }) => median(times));
for (const { name, goal, times } of contenders) {
  const time = median(times);
  const ratio = Math.min(...rivals) / time;
  const figure = `${time.toFixed(2)} µs, ${ratio.toFixed(2)}× the faster rival`;
  report(name, figure, goal && `${goal}×`, ratio >= goal);
}

for (const dials of [4, 6]) {
  const times = GRADES.flatMap((difficulty) =>
    Array.from({ length: 200 }, (_, seed) => {
      const began = performance.now();
      generate({ difficulty, dials, seed });
      return performance.now() - began;
    }),
  );
  const figure = `median ${median(times).toFixed(2)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
  report(`generate, ${dials} dials`, figure);
}

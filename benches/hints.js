// `bestMoves` on six dials where pairing is not exact, against a flood of the whole lock.

import assert from "node:assert/strict";
import { applyMove, bestMoves, distance, init } from "../dist/index.js";
import { floodRival } from "./flood.js";
import { median, randomNumbers, report } from "./support.js";

const GOAL = 50;
const PUZZLES = 8;
const ROUNDS = 5;
const below = randomNumbers(752);
const TARGET = "305172";
const TENS = /** @type {const} */ ({ digits: "0-9" });
const MOVES = ["S1 S2 S3 S4 S5", "U1 D1 U2 D2 U3 D3 U4 D4 U5 D5 U6 D6"].join(" ").split(" ");
await init();

const KINDS = {
  pins: { ...TENS, pins: [1, 4] },
  gears: { ...TENS, gears: [[3, 4]] },
  "a wall round the target": {
    ...TENS,
    deadEnds: MOVES.slice(0, -1).map((move) => applyMove(TARGET, move, TENS)),
  },
};

/** The goal covers up to ten moves. That is our slowest case, and a flood always takes the same time. */
function startTenMovesAway(rules) {
  for (;;) {
    const start = String(below(1_000_000)).padStart(6, "0");
    if (distance(start, TARGET, rules) === 10) return start;
  }
}

for (const [kind, rules] of Object.entries(KINDS)) {
  const rival = floodRival(rules);
  const starts = Array.from({ length: PUZZLES }, () => startTenMovesAway(rules));
  const ours = [];
  const theirs = [];
  const timed = (times, call) => {
    const began = performance.now();
    const answer = call();
    times.push(performance.now() - began);
    return answer;
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const start of starts) {
      const expected = timed(theirs, () => rival(start, TARGET));
      assert.deepEqual(
        timed(ours, () => bestMoves(start, TARGET, rules)),
        expected,
      );
    }
  }
  const ratio = median(theirs) / median(ours);
  const figure = `${median(ours).toFixed(2)} ms, ${ratio.toFixed(0)}× a flood's ${median(theirs).toFixed(0)} ms`;
  report(`bestMoves, six dials, ${kind}`, figure, `${GOAL}×`, ratio >= GOAL);
}

// Hints on six dials: `bestMoves` against a flood of the whole lock, and the Hint button's first press.
// It also counts the vaults of a year whose first hint is a trick.

import assert from "node:assert/strict";
import { applyMove, bestMoves, distance, init, vault } from "../dist/index.js";
import { importBundle } from "../tests/unit/typescript.js";
import { floodRival } from "./flood.js";
import { median, randomCode, randomNumbers, report } from "./support.js";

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

// The lock's model, without its element. `browser.js` times the same press with its drawing.
const model = await importBundle(`
  export { init } from "./www/engine/functions.ts";
  export { Play } from "./www/elements/lock/play.ts";`);
await model.init();

function firstHint(puzzle) {
  const play = new model.Play(puzzle, {});
  const began = performance.now();
  play.nextHint();
  const time = performance.now() - began;
  play.free();
  return { time, kind: play.state.remark?.idea.kind };
}

const shareOf = (kinds, isCounted) => `${kinds.filter(isCounted).length} of ${kinds.length}`;

for (const [name, rules] of Object.entries({ classic: TENS, ...KINDS })) {
  // The first is as far as can be.
  const starts = ["850627", ...Array.from({ length: 99 }, () => randomCode(below, 6))];
  const puzzles = starts.map((start) => ({ start, target: TARGET, ...rules }));
  const hints = puzzles.map(firstHint);
  const times = puzzles.map((puzzle) => median([0, 1, 2].map(() => firstHint(puzzle).time)));
  const worst = Math.max(...times);
  const tooMany = shareOf(hints, ({ kind }) => kind === "count");
  const figure = `median ${median(times).toFixed(1)} ms, worst ${worst.toFixed(1)} ms; only a count for ${tooMany}`;
  report(`first hint, any distance, ${name}`, figure, "16 ms", worst <= 16);
}

/** What a digit must do that a player would not expect. The other ideas are gentler. */
const TRICKS = [
  "leaves stepsAside skipsEqual skipsNearest",
  "turnsBeforePin turnsInPassing roundTrip swerves",
  "overshoots oneOvershoots turnsAway changesPartners gathers",
].flatMap((line) => line.split(" "));
const year = Array.from({ length: 365 }, (_, day) => {
  const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
  const { start, target, rules } = vault(date);
  return firstHint({ start, target, ...rules }).kind;
});
const isTrick = (kind) => TRICKS.includes(kind);
const isMet = year.filter(isTrick).length >= 0.9 * year.length;
report("vaults of 2027 whose first hint is a trick", shareOf(year, isTrick), "90%", isMet);

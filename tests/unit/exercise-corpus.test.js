// The grader against the corpus. exercise-support.js slows the clock for every check.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corpus } from "../fixtures/corpus/index.js";
import * as javascript from "../fixtures/corpus/javascript.js";
import { listing } from "../fixtures/listings.js";
import { naiveLock } from "../fixtures/naive.js";
import { lesson, outputOf, outputOfScript, readerOf, tried } from "./exercise-support.js";

/** For each true cause, the names that say what the slip is. */
const RIGHT_NAMES = {
  "assigns a constant": ["assignment"],
  "assigns into a string": ["stringItem"],
  "assumes four dials": ["pastTheEnd"],
  backwards: ["backwards"],
  "counts codes": ["countsCodes"],
  "depth never grows": ["countNeverGrows"],
  "digit is text": ["digitIsText"],
  "does not wrap": ["noWrap", "zero"],
  "endless loop": ["endless"],
  "endless walk back": ["endless"],
  "first meeting": ["firstMeeting"],
  "function misnamed": ["absent"],
  "ignores groups": ["pinTurned", "gearSplit"],
  indentation: ["indentation"],
  "indexes for values": ["forIn"],
  "leaves out the start": ["endMissing"],
  "leaves out the target": ["endMissing"],
  "marks late": ["markedLate"],
  "misses a dial": ["turnMissing"],
  "misses the last swap": ["swapMissing"],
  "misspelt name": ["unknownName"],
  "name hides function": ["nameHidden"],
  "never marks": ["neverMarks"],
  "never queues": ["stuck"],
  "no parents": ["neverMarks"],
  "no such class": ["noSuchClass"],
  "no swaps": ["swapsForgotten"],
  "not imported": ["notImported"],
  "off by one": ["offByOne"],
  "returns nothing": ["returnsNothing"],
  "returns the wrong type": ["notAList", "notANumber"],
  "runs past the end": ["pastTheEnd"],
  stack: ["stack"],
  "start is target": ["sameCode"],
  "start unmarked": ["startUnmarked"],
  "state left over": ["leftovers"],
  "stops at the ends": ["noWrap"],
  "swap overwrites": ["swapOverwrites"],
  "swaps the ends": ["endsSwapped"],
  syntax: ["syntax"],
  "turns one way": ["turnMissing"],
  "turns part of a gear": ["gearSplit"],
  "wraps through 0": ["zero"],
  "wrong code expanded": ["stuck"],
  "wrong length": ["wrongLength"],
  "wrong parent": ["jump"],
};

/** Names that are true of the program, but describe only what the slip led to. */
const TRUE_EFFECTS = {
  "assigns a constant": ["constant"],
  "changes pile up": ["notOneMove"],
  "depth limit": ["gaveUp"],
  "misses a dial": ["gaveUp"],
  "gives up early": ["stuck", "gaveUp"],
  "indexes for values": ["gaveUp", "turnMissing"],
  "joins with commas": ["notACode"],
  "leaves the digits": ["endless"],
  "marks late": ["endless"],
  "never marks": ["endless"],
  "never removes": ["endless"],
  "returns what it saw": ["jump"],
  "skips neighbours": ["gaveUp"],
  "start gets a parent": ["endless"],
  "takes the farthest": ["stack"],
  "wrong order": ["tooLong"],
  "wrong weight": ["tooLong"],
  "start has no depth": ["notANumber"],
  "test inverted": ["stuck", "gaveUp"],
  "wrong code expanded": ["endless"],
};
/** The checker sees no errors, only that the output stops or is not a number. */
const SEEN_FROM_OUTSIDE = ["unfinished", "notANumber", "gaveUp"];

/** On four dials these slips may change no answer, and then no output can show them. */
const HARMLESS = ["assumes four dials", "start unmarked"];

const isRight = (cause, name) => !!RIGHT_NAMES[cause]?.includes(name);
const isFalse = (cause, name) =>
  !!name && !isRight(cause, name) && !TRUE_EFFECTS[cause]?.includes(name);
const label = ({ task, cause, change }, name) => `${task}, ${cause} (${change}): ${name}`;

const distance = (lock, start, target) => lock.distancesFrom(start, target).get(target);
const around = (lock, code) => new Set(lock.neighbours(code).map(([, next]) => next));
const PAIRS = [
  "3\n1234 2144\n5555 5555\n192 829\n",
  `2\n0\n${distance(naiveLock(), "192", "829")}\n`,
];
/** For each task, an input for its download, and the answers. */
const SCRIPT_CASES = {
  neighbours: ["1952\n", around(naiveLock(), "1952")],
  vault: ["1952\n", around(naiveLock({ pins: [1], gears: [[2, 3]] }), "1952")],
  search: PAIRS,
  route: PAIRS,
  leetcode: ['["0201","0101","0102","1212","2002"]\n"0202"\n["0000"]\n"8888"\n', "6\n-1\n"],
};

for (const [language, { faulty, right }] of Object.entries(corpus)) {
  test(`${language}: every right program passes, with a tip only for waste`, async (t) => {
    for (const { task, source, tip } of right) {
      const outcome = await tried(language, task, source);
      const found = [outcome.passed, outcome.mistake, outcome.tip, outcome.trap ?? undefined];
      assert.deepEqual(
        found,
        [true, null, tip, undefined],
        `${found} on ${outcome.call}:\n${source}`,
      );
    }
    t.diagnostic(`${right.length} right programs`);
  });

  test(`${language}: no accepted answer fails the task that builds on it`, async () => {
    const LATER = { neighbours: "search", route: "vault" };
    for (const { task, source } of right.filter(({ task }) => task in LATER)) {
      const reader = readerOf(language, { [task]: source });
      const outcome = await tried(language, LATER[task], reader.listing(LATER[task]), reader);
      assert.ok(outcome.passed, source);
      if (task === "route") assert.equal(outcome.day, "yesterday", source);
    }
  });

  test(`${language}: every right program's download runs, and passes when pasted back`, async () => {
    for (const { task, source } of right) {
      const script = readerOf(language).asFile(task, source, { offersAnswer: true });
      const [input, answers] = SCRIPT_CASES[task];
      const output = outputOfScript(language, script, input);
      // A list of neighbours may be in any order, and may hold the code itself.
      const codes = new Set(output.split(/\s/).filter((code) => code && code !== input.trim()));
      assert.deepEqual(answers instanceof Set ? codes : output, answers, script);
      assert.ok((await tried(language, task, script)).passed, script);
    }
  });

  test(`${language}: no faulty program passes in the editor, and none is misnamed`, async (t) => {
    const [faults, unnamed] = [[], []];
    for (const program of faulty) {
      const { passed, mistake, trap } = await tried(language, program.task, program.source);
      if (passed || isFalse(program.cause, mistake))
        faults.push(label(program, passed ? "passes" : mistake));
      if (![mistake, trap?.kind].some((name) => isRight(program.cause, name)))
        unnamed.push(label(program, mistake));
    }
    const named = faulty.length - unnamed.length;
    t.diagnostic(`${named} of ${faulty.length} get the right name`);
    assert.deepEqual(faults, []);
    // LeetCode's order of search is not seen, and the other searches' slips have no names.
    const nameable = faulty.filter(
      ({ task, cause }) => task !== "leetcode" && cause in RIGHT_NAMES,
    );
    assert.ok(named >= 0.8 * nameable.length, unnamed.join("\n"));
  });
}

test("the checker passes no wrong output, and misnames none", (t) => {
  // The probes and a few more. The whole file would take these programs minutes.
  const everyPair = lesson
    .testFile()
    .match(/\d{4}\n\d{4}/g)
    .map((pair) => pair.split("\n"));
  const answerTo = ([start, target]) => `${naiveLock().distancesFrom(start, target).get(target)}\n`;
  const answers = everyPair.slice(0, 18).map(answerTo);
  const marked = ({ task, source }, pairs = everyPair.slice(0, answers.length)) => {
    const own = (name) => (task === name ? source : listing(`${name}.js`));
    const parts = [
      { defines: "neighbours", source: own("neighbours") },
      { defines: "fewestMoves", source: own("search") },
    ];
    const output = outputOf(parts, pairs);
    return { output, ...lesson.mark(pairs.flat().join(" "), output) };
  };
  const programs = javascript.faulty.filter(
    ({ task }) => task === "neighbours" || task === "search",
  );
  const faults = [];
  let named = 0;
  for (const program of programs) {
    const { output, wrong } = marked(program);
    assert.equal(!wrong, output === answers.join(""), label(program, "is marked wrongly"));
    if (!wrong && HARMLESS.includes(program.cause)) continue;
    const { mistake } = wrong ?? marked(program, everyPair).wrong ?? { mistake: "passes" };
    if (isFalse(program.cause, mistake) && !SEEN_FROM_OUTSIDE.includes(mistake))
      faults.push(label(program, mistake));
    named += isRight(program.cause, mistake);
  }
  t.diagnostic(`${named} of ${programs.length} get the right name`);
  assert.deepEqual(faults, []);
});

// The lesson's own trial, worker and judge, run in Node on many readers' programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, test } from "node:test";
import { runInNewContext } from "node:vm";
import { BUGS, listing } from "../fixtures/listings.js";
import { assertIncludes, assertSubset } from "./assertions.js";
import { bundle, importBundle, importTexts } from "./typescript.js";

const withBug = (exercise, mistake, call) => [mistake, exercise, BUGS[mistake], call];

/** Each is a finished answer with one bug, and the smallest call that shows it. */
const FAULTY = [
  withBug("neighbours", "noWrap", '"97"'),
  withBug("neighbours", "zero", '"97"'),
  withBug("neighbours", "endsSwapped", '"357"'),
  withBug("neighbours", "swapsForgotten", '"37"'),
  withBug("neighbours", "swapMissing", '"357"'),
  withBug("neighbours", "turnMissing", '"37"'),
  ["notAList", "route", [["code !== null", "code !== undefined"]], '"37", "36"'],
  ["notAList", "neighbours", [["return found;", ""]], '"37"'],
  ["notACode", "neighbours", [["code.length - 1", "code.length"]], '"37"'],
  ["wrongLength", "neighbours", [["Number(code[i])", "code[i]"]], '"37"'],
  ["notOneMove", "neighbours", [["withDigit(half, i + 1, code[i])", "half"]], '"37"'],
  withBug("search", "sameCode", '"37", "37"'),
  withBug("search", "offByOne", '"37", "36"'),
  withBug("search", "leftovers", '"37", "36"'),
  ["gaveUp", "search", [["=== undefined", "=== null"]], '"37", "36"'],
  ["stuck", "search", BUGS.gaveUp, '"37", "17"'],
  ["stuck", "search", [["queue.shift()", "queue[0]"]], '"37", "17"'],
  ["stuck", "search", [["neighbours(code)", "neighbours(start)"]], '"37", "17"'],
  [
    "slow",
    "search",
    [["const code =", "for (let i = 0; i < 9 ** (3 * start.length - 4); i++); const code ="]],
    '"111", "555"',
  ],
  ["endlessWalk", "route", [["parent[next] === undefined", "!parent[next]"]], '"37", "17"'],
  withBug("search", "markedLate", '"37", '),
  ["unmarked", "search", [["depth[next] === undefined", "!depth[next]"]], '"37", '],
  ["notANumber", "search", [["return depth[next]", "return"]], '"37", "36"'],
  ["wrongCount", "search", [["depth[code] + 1", "depth[code] + 10"]], '"37", "36"'],
  [
    "countsCodes",
    "search",
    [
      ["const queue", "let moves = 0; const queue"],
      ["queue.shift();", "queue.shift(); moves++;"],
      ["return depth[next]", "return moves"],
    ],
    '"37", "17"',
  ],
  ["backwards", "route", [["unshift", "push"]], '"37", "36"'],
  ["endMissing", "route", [["code !== null", "parent[code] !== null"]], '"37", "36"'],
  ["jump", "route", [["parent[next] = code", "parent[next] = start"]], '"37", "17"'],
  ["tooLong", "route", [["return codes;", "return [...codes, ...codes];"]], '"37", "36"'],
  withBug("route", "stack", '"37", "17"'),
  ["pinTurned", "vault", [["of groups", "of [[0], [1]]"]], '"37"'],
  ["gearSplit", "vault", [["turned(up,", "turned(code,"]], '"37"'],
];

/** Where the call stack overflows depends on the engine. */
const ANY_LINE = Symbol("any line");

/** Each is a bug in `route`, with the fault that it causes and that fault's line. */
const BROKEN = [
  ["syntax", ["queue.shift();", "queue.shift(;"], 9],
  ["wide", ["queue.shift();", "queue.shift()；"], 9],
  ["unclosed", ["  }\n  return [];", "  return [];"], undefined],
  ["unknownName", ["of neighbours", "of neighbors"], 10],
  ["unchangeable", ["let code", "const code"], 25],
  ["unchangeable", ["codes.unshift(code)", "code[0] = 1"], 24],
  ["recursion", ["const codes = [];", "walkBack();"], ANY_LINE],
  ["thrown", ["queue.push", "queue.append"], 13],
  ["endless", ["const code =", "a: for (;;) for (const b of [1, 2]) continue a; const code ="], 9],
  ["flood", ["const code =", "Array(1e5).fill().map(() => console.log(1)); const code ="], 9],
  // As Safari would throw it.
  ["thrown", ["const codes = [];", 'throw Object.assign(Error(), { stack: "", line: 21 });'], 21],
  ["absent", ["function route", "function path"], undefined],
];

/** Each is a bug in `search` that throws nothing, with its line. */
const TRAPS = [
  ["assignment", ["start === target", "start = target"], 2],
  ["forIn", ["next of", "next in"], 8],
  ["uncalled", ["queue.shift()", "queue.shift"], 7],
  ["dotted", ["return depth[next]", "return depth.next"], 11],
  ["misspelt", ["queue.length", "queue.lenght"], 6],
];

const search = (body) => `const fewestMoves = (start, target) => {${body}};`;

/** Searches that are right, in styles other than the lesson's. */
const SOUND = {
  "an index over the neighbours": listing("search", [
    "for (const next of neighbours(code)) {",
    "for (let i = 0; i < neighbours(code).length; i++) { const next = neighbours(code)[i];",
  ]),
  "printing as it goes": listing("search", [
    "if (depth[next] ===",
    "console.log(next); console.log(neighbours(code)); if (depth[next] ===",
  ]),
  "only loops and arrays": search(`
    const seen = [start], depths = [0];
    for (let i = 0; seen[i] != target; i++) {
      for (const next of neighbours(seen[i])) {
        let isNew = true;
        for (let j = 0; j < seen.length; j++) if (seen[j] == next) isNew = false;
        if (isNew) { seen.push(next); depths.push(depths[i] + 1); }
      }
    }
    return depths[seen.indexOf(target)];`),
  "a Map as its own queue": search(`
    const depths = new Map([[start, 0]]);
    for (const [code, depth] of depths) {
      if (code === target) return depth;
      neighbours(code).forEach((next) => depths.has(next) || depths.set(next, depth + 1));
    }`),
  "skipping what it has taken": search(`
    for (const taken = new Set(), queue = [[start, 0]]; ; ) {
      const [code, depth] = queue.shift();
      if (code === target) return depth;
      if (!taken.has(code)) queue.push(...neighbours(code).map((next) => [next, depth + 1]));
      taken.add(code);
    }`),
  "from both ends": listing("both-ends"),
};

const FUNCTIONS = { search: "fewestMoves", route: "route" };
let lesson;
let worker;

before(async () => {
  worker = await bundle('import "./www/pages/tutorial/sandbox/worker.ts";');
  lesson = await importBundle(`
    export * from "./www/pages/tutorial/judge.ts";
    export * from "./www/pages/tutorial/exercise/trial.ts";
    export * from "./www/pages/tutorial/exercise/joined.ts";
    export { default as words } from "./www/text/en/tutorial.ts";`);
  await lesson.loadJudge();
});

/** The worker, in a context of its own where the page would give it a frame. */
function openSandbox() {
  const replies = [];
  const port = { postMessage: (reply) => replies.push(structuredClone(reply)) };
  const addEventListener = (_, listener) => listener({ ports: [port] });
  runInNewContext(worker, { addEventListener, console: {} });
  const ask = (data) => {
    port.onmessage({ data });
    return replies.pop();
  };
  return { ask, close() {} };
}

async function tried(exercise, source) {
  const base = { search: "neighbours", route: "neighbours", vault: "route" }[exercise];
  const program = [
    ...(base ? [{ defines: base, source: listing(base), isInEditor: false }] : []),
    { defines: FUNCTIONS[exercise] ?? "neighbours", source, isInEditor: true },
  ];
  const { judged, ...outcome } = await lesson.trial(program, lesson.casesOf(exercise), openSandbox);
  if (!judged) return outcome;
  const call = `"${lesson.argumentsOf(judged.tried).join('", "')}"`;
  return { ...outcome, call, mistake: lesson.nameOf(judged.finding.mistake) };
}

const namesIn = (table) => new Set(table.map(([name]) => name));

test("each mistake that has a text is detected, on its smallest case", async () => {
  const texts = await importTexts("en", "tutorial-mistakes");
  assert.deepEqual(
    namesIn(FAULTY),
    new Set(Object.keys(texts).filter((name) => texts[name].editor)),
  );
  for (const [mistake, exercise, changes, call] of FAULTY) {
    const outcome = await tried(exercise, listing(exercise, ...changes));
    assert.equal(outcome.mistake, mistake);
    assertIncludes(outcome.call, call);
  }
});

test("each fault and each trap is found, with its line", async () => {
  // The last two need a browser.
  const faults = namesIn([...BROKEN, ["timeout"], ["blocked"]]);
  assert.deepEqual(faults, new Set(Object.keys(lesson.words.faults)));
  for (const [kind, change, line] of BROKEN) {
    const { reply, mistake = "unfinished" } = await tried("route", listing("route", change));
    assert.deepEqual([mistake, reply.fault.kind], ["unfinished", kind]);
    if (line === ANY_LINE) assert.equal(typeof reply.fault.line, "number");
    else assert.equal(reply.fault.line, line, kind);
  }
  assert.deepEqual(namesIn(TRAPS), new Set(Object.keys(lesson.words.traps)));
  for (const [kind, change, line] of TRAPS) {
    const outcome = await tried("search", listing("search", change));
    assert.equal(typeof outcome.mistake, "string");
    assertSubset(outcome.trap, { kind, line });
  }
});

test("a right search passes in any style", async () => {
  for (const [style, source] of Object.entries(SOUND)) {
    const outcome = await tried("search", source);
    assertSubset(outcome, { call: '"1234", "2915"', mistake: undefined }, style);
    assert.equal(outcome.trap, undefined, style);
  }
});

test("values are printed as they are, and `groups` is there from the first line", async () => {
  const source = `const ring = []; ring.push(ring);
    console.log(groups, [undefined, NaN, "1,2"], new Set(["37"]), { 37: null });
    console.log(ring);`;
  const { printed } = (await tried("vault", source)).reply;
  assert.equal(printed.length, 2);
  assert.equal(printed[0], '[[0], [1]] [undefined, NaN, "1,2"] Set {"37"} {"37": null}');
  assert.match(printed[1], /^\[+…\]+$/);
});

test("the downloaded program prints only answers, whatever its parts print or are called", () => {
  const own = 'const input = "37"; console.log(input);\n';
  const parts = [
    { defines: "neighbours", source: own + listing("neighbours") },
    { defines: "fewestMoves", source: `${own + listing("search")}function withDigit() {}` },
    { defines: "route", source: listing("route") },
  ];
  const program = listing("main") + lesson.joined(parts);
  assertIncludes(program, `\n${listing("route")}`);
  const options = { input: "2 1234 2144 11 11", encoding: "utf8", stdio: "pipe" };
  assert.equal(execFileSync(process.execPath, ["--eval", program], options), "2\n0\n");
});

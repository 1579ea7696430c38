// The lesson's own trial, worker and judge, run in Node on many readers' programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BUGS, listing } from "../fixtures/listings.js";
import { assertIncludes, assertSubset } from "./assertions.js";
import { lesson, tried } from "./exercise-support.js";

/** Slips that the corpus lacks. Each is a finished answer with one bug, and the call that shows it. */
const FAULTY = [
  ["markedLate", "search", BUGS.markedLate, "37 "],
  [
    "markedLate",
    "search",
    [...BUGS.markedLate, ["seen[code] =", "if (seen[code]) continue; seen[code] ="]],
    "37 ",
  ],
  ["startUnmarked", "search", [["depth[next] === undefined", "!depth[next]"]], "37 "],
  ["swapMissing", "neighbours", BUGS.swapMissing, "357"],
  [
    "countsCodes",
    "search",
    [
      ["const queue", "let moves = 0; const queue"],
      ["queue.shift();", "queue.shift(); moves++;"],
      ["return depth[next]", "return moves"],
    ],
    "37 17",
  ],
  [null, "search", [["depth[code] + 1", "depth[code] + 10"]], "37 36"],
  ["tooLong", "route", [["return codes;", "return [...codes, ...codes];"]], "37 36"],
  ["neverMarks", "route", [["parent[next] = code;", ""]], "37 36"],
];

/** Where the call stack overflows depends on the engine. */
const ANY_LINE = Symbol("any line");

/** Each is a bug in `route`, with the fault that it causes and that fault's line. */
const BROKEN = [
  ["syntax", ["queue.shift();", "queue.shift(;"], 9],
  ["character", ["queue.shift();", "queue.shift()；"], 9],
  ["character", ["queue.shift();", "queue.\u200bshift();"], 9],
  ["character", ["length > 0", "length >= １"], 5],
  ["otherLanguage", ["function route(start, target) {", "def route(start, target):"], undefined],
  ["unclosedText", ["return [];", 'return ["];'], 17],
  ["declaredTwice", ["const queue", "const parent"], 4],
  ["nothingThere", ["queue.shift()", "queue.first.code"], 9],
  ["unclosed", ["  }\n  return [];", "  return [];"], undefined],
  ["unknownName", ["of neighbours", "of nieghbours"], 10],
  ["constant", ["let code", "const code"], 25],
  ["stringItem", ["codes.unshift(code)", "code[0] = 1"], 24],
  ["recursion", ["const codes = [];", "walkBack();"], ANY_LINE],
  ["notAFunction", ["queue.push", "queue.append"], 13],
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
  "from both ends": listing("both_ends"),
};

/** Each is a bug in Python's `route`, with the fault that it causes and that fault's line. */
const BROKEN_PYTHON = [
  ["indentation", ["    queue = deque", "  queue = deque"], 6],
  ["unclosed", ["deque([start])", "deque([start]"], 6],
  ["character", ["while queue:", "while queue："], 7],
  [
    "otherLanguage",
    ["def route(start: str, target: str) -> list[str]:", "function route() {"],
    null,
  ],
  ["digitIsText", ["codes.insert(0, code)", "code[0] + 1"], 22],
  ["textAndNumber", ["codes.insert(0, code)", "code + len(code)"], 22],
  ["missingKey", ["parent[code]\n", "parent[code + code]\n"], 23],
  ["recursion", ["code = target", "walk_back(parent, target)"], 20],
  ["noInput", ["code = target", "code = input()"], 20],
  ["endless", ["code = target", "while True:\n        try: 1 / 0\n        except: pass"], 20],
  ["flood", ["code = target", "while True: print(1)"], 20],
];

const inJavaScript = (task, ...changes) => tried("javascript", task, listing(task, ...changes));

test("a mistake is named on its smallest case, or not at all", async () => {
  for (const [mistake, task, changes, call] of FAULTY) {
    const outcome = await inJavaScript(task, ...changes);
    assertSubset(outcome, { passed: false, mistake }, `${changes}`);
    assertIncludes(outcome.call, call);
  }
});

test("each fault and each trap is found, with its line", async () => {
  for (const [kind, change, line] of BROKEN) {
    const { reply, graded } = await inJavaScript("route", change);
    assert.deepEqual([graded?.finding.mistake, reply.fault.kind], [undefined, kind]);
    if (line === ANY_LINE) assert.equal(typeof reply.fault.line, "number");
    else assert.equal(reply.fault.line, line, kind);
  }
  for (const [kind, change, line] of TRAPS) {
    assertSubset(await inJavaScript("search", change), { passed: false, trap: { kind, line } });
  }
  for (const [kind, change, line] of BROKEN_PYTHON) {
    const { reply } = await tried("python", "route", listing("route.py", change));
    assertSubset(reply.fault, { kind, line }, `${change}`);
  }
});

test("a right search passes in any style, and the lesson's on every pair", async () => {
  for (const [style, source] of Object.entries(SOUND)) {
    assertSubset(
      await tried("javascript", "search", source),
      { passed: true, call: "1234 2915" },
      style,
    );
  }
  const { passed, cases } = await tried("javascript", "search", listing("search"), {
    everyPair: true,
  });
  assert.ok(passed && cases > 1000);
});

test("in Python each starter fails, each answer passes, and no global reaches the next", async () => {
  for (const task of ["neighbours", "search", "route", "vault"]) {
    const starter = await tried("python", task, listing(`${task}_starter.py`));
    assert.deepEqual([starter.passed, starter.reply.fault], [false, undefined], task);
    assert.ok((await tried("python", task, listing(`${task}.py`))).passed, task);
  }
  assert.ok((await tried("python", "search", listing("both_ends.py"))).passed);
  await tried("python", "neighbours", "kept = 1\n__builtins__['also'] = 2");
  for (const name of ["kept", "also"]) {
    assertSubset((await tried("python", "neighbours", name)).reply.fault, {
      kind: "unknownName",
      subject: name,
    });
  }
});

test("the vault's neighbours takes the place of a route's own copy, or the copy is named", async () => {
  for (const [language, extension] of [
    ["javascript", "js"],
    ["python", "py"],
  ]) {
    const base = listing(`route.${extension}`) + listing(`neighbours.${extension}`);
    const vault = listing(`vault.${extension}`);
    assert.ok((await tried(language, "vault", vault, { base })).passed, language);
    const renamed = { base: base.replaceAll("neighbours", "moves") };
    assert.equal((await tried(language, "vault", vault, renamed)).mistake, "ownNeighbours");
  }
});

test("values are printed as they are, and `groups` is there from the first line", async () => {
  const source = `const ring = []; ring.push(ring);
    console.log(groups, [undefined, NaN, "1,2"], new Set(["37"]), { 37: null });
    console.log(ring);`;
  const { printed } = (await tried("javascript", "vault", source)).reply;
  assert.equal(printed.length, 2);
  assert.equal(printed[0], '[[0], [1]] [undefined, NaN, "1,2"] Set {"37"} {"37": null}');
  assert.match(printed[1], /^\[+…\]+$/);
});

test("the downloaded program prints only answers, whatever its parts print or are called", () => {
  const output = (command, flag, language, extension, [neighbours, search], searchName) => {
    const answers = lesson.joined(language, [
      {
        name: "neighbours",
        source: neighbours + listing(`neighbours.${extension}`, ["neighbours", "neighbors"]),
      },
      { name: searchName, source: listing(`search.${extension}`) + search },
    ]);
    const program = listing(`main.${extension}`).replace(/.*ANSWERS/, () => answers);
    const options = { input: "2 1234 2144 11 11", encoding: "utf8", stdio: "pipe" };
    return execFileSync(command, [flag, program], options).replaceAll("\r", "");
  };
  const own = 'const input = "37"; console.log(input);\n';
  const scripts = [own, `${own}function withDigit() {}`];
  assert.equal(
    output(process.execPath, "--eval", "javascript", "js", scripts, "fewestMoves"),
    "2\n0\n",
  );
  const additions = [
    'print("""a\\n""")\nif __name__ == "__main__": input()\n',
    "def with_digit(): pass\n",
  ];
  assert.equal(output("python3", "-c", "python", "py", additions, "fewest_moves"), "2\n0\n");
});

// What is particular to Python: its errors, and one interpreter that serves every program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listing } from "../fixtures/listings.js";
import { assertIncludes, assertSubset } from "./assertions.js";
import { tried } from "./exercise-support.js";

const ROUTE = "def route(start: str, target: str) -> list[str]:";

/** Each is a bug in `route`, with the fault that it causes, its line, and some of Python's words. */
const BROKEN = [
  ["indentation", ["    queue = deque", "  queue = deque"], 6, "IndentationError: unindent"],
  ["syntax", ["deque([start])", "deque([start]"], 6, "'(' was never closed"],
  ["syntax", ["        code = q", "        else if 1:\n        code = q"], 10, "expected ':'"],
  ["character", ["while queue:", "while queue："], 7, "U+FF1A"],
  ["otherLanguage", [ROUTE, "function route() {"], 4, "SyntaxError"],
  ["unknownName", ["deque([", "collections.deque(["], 6, "forget to import 'collections'"],
  ["thrown", ["popleft()", "pop(0)"], 10, "takes no arguments"],
  ["thrown", ["queue.popleft()", "deque()[0]"], 10, "IndexError: deque index out of range"],
  ["recursion", ["code = target", "walk_back(parent, target)"], 20, "RecursionError"],
  ["noInput", ["code = target", "code = input()"], 20, "EOFError"],
];

const ENDLESS = [
  "while True:\n        try: 1 / 0\n        except: pass",
  "while True: print(1)",
  "sum(1 for _ in iter(int, 1))",
  "f = lambda n: n and f(n - 1) + f(n - 1); f(99)",
  "while True: codes.insert(0, 1)",
];

test("an error is given in Python's own words, at its line", async () => {
  for (const [kind, change, line, words] of BROKEN) {
    const { fault } = (await tried("python", "route", listing("route.py", change))).reply;
    assertSubset(fault, { kind, line }, `${change}`);
    assertIncludes(fault.detail, words);
  }
});

test("a right function passes in a program that goes on to read its input, or exits", async () => {
  const withLines = (before, after) =>
    tried("python", "neighbours", `import sys\n${before}\n${listing("neighbours.py")}${after}`);
  for (const ending of [
    "print(neighbours(input('Code: ')))",
    "count, *codes = sys.stdin.read().split()",
    "count = int(sys.stdin.readline())",
    "sys.exit(0)",
  ]) {
    assert.ok((await withLines("", ending)).passed, ending);
  }
  assertSubset((await withLines("input()", "")).reply.fault, { kind: "noInput", line: 2 });
  assertIncludes((await withLines("", "assert False")).reply.fault.detail, "AssertionError");
});

test("code that never ends is stopped, however it loops", async () => {
  for (const loop of ENDLESS) {
    const { reply } = await tried("python", "route", listing("route.py", ["code = target", loop]));
    assert.deepEqual(reply.fault, { kind: "endless" }, loop);
  }
});

test("a start that is split into digits is pointed out, unless it is no longer the code", async () => {
  const trapOf = async (line) =>
    (await tried("python", "route", listing("route.py", ["queue = deque([start])", line]))).trap;
  assert.deepEqual(await trapOf("queue = deque(start)"), { kind: "splitCode", line: 6 });
  assert.equal(await trapOf("start = []; queue = deque(start)"), null);
});

test("nothing that one program does reaches the next", async () => {
  const probe = `import builtins, collections, os, random, sys
print([name for name in ("kept", "also") if name in globals() or hasattr(builtins, name)])
print(collections.deque, len("ab"), sys.getrecursionlimit(), random.random(), list(set("abcdef")))
print(os.getcwd(), os.listdir(), os.listdir("/tmp"), os.environ.get("KEPT"), "colorsys" in sys.modules)
${listing("neighbours.py")}`;
  const state = async () => {
    const { passed, reply } = await tried("python", "neighbours", probe);
    assert.ok(passed, reply.fault?.detail);
    return reply.printed;
  };
  const atFirst = await state();
  for (const program of [
    "kept = 1; import builtins; builtins.also = 2; builtins.len = len([])",
    "import collections, colorsys, json; collections.deque = json.dumps = ['37']",
    "import os, sys; sys.setrecursionlimit(90); os.environ['KEPT'] = '1'",
    "ballast = bytearray(100_000_000); import sys; sys.modules.clear()",
    "open('/tmp/kept', 'w')",
    "import os; os.chdir('/')",
  ]) {
    // A program that breaks its own runner has no verdict.
    await tried("python", "neighbours", program).catch(() => {});
    assert.deepEqual(await state(), atFirst, program);
  }
  const { reply } = await tried("python", "neighbours", "import js");
  assertIncludes(reply.fault.detail, "ModuleNotFoundError");
});

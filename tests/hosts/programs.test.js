// The tutorial's finished programs, as the site serves them, against the engine.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.js";
import { execute, project, require } from "./support/project.js";

const engine = await import(pathToFileURL(require.resolve("open-the-lock")));
await engine.init();

const twoDials = Array.from({ length: 81 }, (_, n) => `${Math.floor(n / 9) + 1}${(n % 9) + 1}`);
const dealt = Array.from({ length: 60 }, (_, seed) =>
  engine.generate({ dials: 3 + (seed % 2), seed }),
);
const pairs = [
  ...twoDials.flatMap((start) => twoDials.map((target) => [start, target])),
  ...dealt.map(({ start, target }) => [start, target]),
  ["5555", "5555"],
  ["1555", "5551"],
  ["1111", "9999"],
  ["1111", "5555"],
];
const input = `${pairs.length}\r\n${pairs.map((pair) => `${pair.join("\r\n")}\r\n`).join("\r\n")}`;
const source = (name) => join(root, "dist", "site", "programs", name);

function assertAgrees(command, args) {
  assert.equal(execute(command, args, { input }).replaceAll("\r", ""), engine.judge(input));
}

test("lock.py gives the engine's answers", () => {
  assertAgrees(process.env.PYTHON, [source("lock.py")]);
});

test("lock.cpp compiles without a warning, and gives the engine's answers", () => {
  const program = join(project, "lock");
  const flags = ["-O2", "-std=c++11", "-Wall", "-Wextra", "-Werror"];
  execute(process.env.CXX, [...flags, source("lock.cpp"), "-o", program]);
  assertAgrees(program, []);
});

test("lock.rs compiles without a warning, and gives the engine's answers", () => {
  const program = join(project, "lock-rs");
  execute("rustc", ["-O", "--deny", "warnings", source("lock.rs"), "-o", program]);
  assertAgrees(program, []);
});

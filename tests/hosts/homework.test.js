import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { naiveLock } from "../fixtures/naive.js";
import { copySite, execute } from "./support/project.js";

const STUDENTS = ["s1", "s2", "s3", "s4", "s5", "s6"];

/** By the naive search, as codes. */
function shortestPath(start, target) {
  const lock = naiveLock();
  const path = [start];
  const left = lock.distancesFrom(target);
  while (path.at(-1) !== target) {
    const codes = lock.neighbours(path.at(-1)).map(([, code]) => code);
    path.push(codes.find((code) => left.get(code) < left.get(path.at(-1))));
  }
  return path;
}

test("each student gets another lock of six moves, and each kind of answer its mark", () => {
  const cwd = copySite("homework");
  const run = (action) => {
    const output = execute(process.execPath, ["homework.mjs", action, ...STUDENTS], { cwd });
    return output.match(/(?<=\t).*/g);
  };
  const locks = run("deal");
  assert.equal(new Set(locks).size, STUDENTS.length);
  const paths = locks.map((lock) => shortestPath(...lock.split(" ")));
  for (const path of paths) assert.equal(path.length, 7);

  const answers = [
    paths[0].join(" -> "),
    JSON.stringify([...paths[1].slice(0, 2), ...paths[1]]),
    paths[2].toSpliced(2, 1).join("\n"),
    paths[3].slice(0, -1).join(" "),
    "no idea",
  ];
  for (const [index, text] of answers.entries()) {
    writeFileSync(join(cwd, `${STUDENTS[index]}.txt`), `${text}\n`);
  }
  assert.deepEqual(
    run("mark").map((mark) => mark.split(":")[0]),
    [
      "shortest",
      "opens in 8, not 6",
      "step 2 is illegal",
      "stops short of the target",
      "unreadable",
      "nothing handed in",
    ],
  );
});

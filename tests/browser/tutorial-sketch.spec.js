// The pseudocode beside the lesson's searches, translated line for line and run.

import { naiveLock } from "../fixtures/naive.js";
import { expect, part, test } from "./support.js";

const PHRASES = [
  [/^parent = \{start: None\}$/, "const parent = { [start]: null }"],
  [/^(\w+) = \[start\].*/, "const $1 = frontier(parent)"],
  [/^while (\w+):$/, "while ($1.length)"],
  [/^for next in (.*):$/, "for (const next of $1)"],
  [/^if (.*): (.*)/, "if ($1) $2"],
  [/^code =/, "const code ="],
  [/seen and no shorter/, "next in parent && depth(parent, next) <= depth(parent, code) + 1"],
  [/skip$/, "continue"],
  [/return route$/, "return depth(parent, target)"],
  [/return None$/, "return null"],
];

/** Indentation becomes braces. */
function translate(lines) {
  const level = (line = "") => line.match(/^ */)[0].length / 2;
  const statements = lines.map((line, index) => {
    const words = PHRASES.reduce((text, phrase) => text.replace(...phrase), line.trim());
    const change = level(lines[index + 1]) - level(line);
    return change > 0 ? `${words} {` : `${words};${"}".repeat(-change)}`;
  });
  const names = "{ start, target, dead, neighbours, frontier, depth }";
  return new Function(names, statements.join("\n"));
}

const depth = (parent, code) => (parent[code] ? 1 + depth(parent, parent[code]) : 0);

/** Its estimate is 0, which is never too high. */
const frontierFrom = (start) => (parent) => {
  const codes = [start];
  const pop_oldest = () => codes.shift();
  const pop_least = () => codes.sort((a, b) => depth(parent, a) - depth(parent, b)).shift();
  return Object.assign(codes, { add: codes.push, pop_oldest, pop_least });
};

test("each sketch gives the fewest moves, for an open lock and a walled one too", async ({
  page,
}) => {
  await page.goto("tutorial.html");
  const searches = await page.locator("open-the-lock-search[show~=code]").all();
  expect(searches).toHaveLength(2);
  const neighbours = (code) =>
    naiveLock()
      .neighbours(code)
      .map(([, next]) => next);
  for (const search of searches) {
    // Only a lock with a dead end has the line that tests for one.
    await search.evaluate(
      (view) => Object.assign(view, { deadEnds: "9".repeat(view.start.length) }).ready,
    );
    const run = translate(await part(search, "code").locator("code:visible").allTextContents());
    for (const [start, target, ...deadEnds] of [
      ["55", "55"],
      ["27", "65"],
      ["11", "99"],
      ["11", "14", "12", "21"],
      ["11", "55", "45", "65", "54", "56"],
    ]) {
      const dead = Object.fromEntries(deadEnds.map((code) => [code, true]));
      const fewest = naiveLock({ deadEnds }).distancesFrom(start).get(target) ?? null;
      const lock = { start, target, dead, neighbours, depth, frontier: frontierFrom(start) };
      expect(run(lock), `${start} to ${target}`).toBe(fewest);
    }
  }
});

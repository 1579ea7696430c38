import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { languages } from "../../scripts/lib/esbuild.js";
import { IDEAS, study } from "./ideas.js";

const CHAPTERS = JSON.parse(readFileSync("www/pages/game/levels.json", "utf8"));
const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);
const textsIn = async (language) => (await import(`../../www/text/${language}/levels.ts`)).default;
const ids = (list) => list.map(({ id }) => id);

for (const { id: chapter, levels } of CHAPTERS) {
  test(`each level of ${chapter} needs its ideas, and feels each of its rules`, () => {
    for (const { id, needs, lock } of levels) {
      const level = study(lock);
      const { routes, rules, without } = level;
      expect(routes[0].length, id).toBeLessThanOrEqual(9);
      const avoidable = needs.filter((idea) => !routes.every((route) => IDEAS[idea](route, level)));
      expect(avoidable, id).toEqual([]);
      // Without the rule, the optimum or the number of shortest routes would differ.
      const idle = ["deadEnds", "pins", "gears"].filter(
        (rule) =>
          rules[rule].length > 0 &&
          without(rule)[0].length === routes[0].length &&
          without(rule).length === routes.length,
      );
      expect(idle, id).toEqual([]);
      // A pin that no route disturbs only pads out a smaller lock. Three dials may carry a decoy.
      const isStill = (pin) => routes.flat().every(({ from, to }) => from[pin - 1] === to[pin - 1]);
      if (lock.start.length > 3) expect(rules.pins.filter(isStill), id).toEqual([]);
    }
  });
}

test("every idea can be missed: some level is opened at the optimum without it", () => {
  const small = LEVELS.filter(({ lock }) => lock.start.length <= 3).map(({ lock }) => study(lock));
  const unavoidable = Object.entries(IDEAS).filter(([, uses]) =>
    small.every((level) => uses(level.routes[0], level)),
  );
  expect(unavoidable).toEqual([]);
  expect(new Set(LEVELS.flatMap(({ needs }) => needs))).toEqual(new Set(Object.keys(IDEAS)));
});

test("each idea that a tip gives away is needed again later, with no tip", async () => {
  const { levels: words } = await textsIn("en");
  const untested = LEVELS.flatMap(({ id, needs: [idea] }, index) => {
    const tests = (later) => !words[later.id].tip && later.needs.includes(idea);
    return words[id].tip && !LEVELS.slice(index + 1).some(tests) ? [id] : [];
  });
  expect(untested).toEqual([]);
});

test("there are at least 48 levels in six chapters, and each keeps its id and lock", () => {
  expect(ids(CHAPTERS)).toEqual(["basics", "swaps", "mazes", "pins", "gears", "together"]);
  expect(LEVELS.length).toBeGreaterThanOrEqual(48);
  const line = ({ id, lock }) =>
    `${id} ${Object.entries(lock)
      .map((pair) => pair.join("="))
      .join("&")}`;
  const pinned = readFileSync("tests/fixtures/pinned-levels.txt", "utf8").trim().split("\n");
  expect(LEVELS.map(line).sort()).toEqual(pinned.sort());
});

test("every language names each chapter and level, and gives tips on the same levels", async () => {
  const tipped = ({ levels }) => ids(LEVELS).filter((id) => levels[id].tip);
  for (const language of Object.keys(languages())) {
    const texts = await textsIn(language);
    expect(Object.keys(texts.chapters), language).toEqual(ids(CHAPTERS));
    expect(Object.keys(texts.levels), language).toEqual(ids(LEVELS));
    expect(tipped(texts), language).toEqual(tipped(await textsIn("en")));
  }
});

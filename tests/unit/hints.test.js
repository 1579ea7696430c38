// Hints against the naive search: on seeded locks of every kind, on and off the best route, and on the levels.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { naiveLock } from "../fixtures/naive.js";
import { caseOf, IDEA_CLAIMS, isSubjectTrue, PURPOSE_CLAIMS, storiesOf } from "./hint-truths.js";
import { study } from "./ideas.js";
import { importBundle, importTexts } from "./typescript.js";

const { init, Play, earlyHintInWords, purposeInWords } = await importBundle(`
  export { init } from "./www/engine/functions.ts";
  export { Play } from "./www/elements/lock/play.ts";
  export * from "./www/elements/lock/hint-words.ts";`);
await init();

let seed = 752;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const oneOf = (list) => list[below(list.length)];

/** A lock as attributes. In a layout, `p` is a pin, `f` turns freely, and a run of `g` or `h` is a gear. */
function deal(layout, furthest) {
  const places = (letter) => [...layout].flatMap((each, at) => (each === letter ? [at + 1] : []));
  const digits = oneOf(["1-9", "0-9"]);
  const gears = [places("g"), places("h")].filter((gear) => gear.length > 0);
  const rules = { digits, swaps: below(8) > 0, pins: places("p"), gears };
  const wander = (lock, code, steps) =>
    steps ? wander(lock, oneOf(lock.neighbours(code))?.[1] ?? code, steps - 1) : code;
  const start = layout.replace(/./g, () => 9 - below(digits === "1-9" ? 9 : 10));
  const walls = below(layout.length === 2 ? 2 : 4) === 0 ? 10 + below(40) : 0;
  const near = () => wander(naiveLock(rules), start, 1 + below(2 * furthest));
  const deadEnds = Array.from({ length: walls }, near).filter((code) => code !== start);
  const target = wander(naiveLock({ ...rules, deadEnds }), start, furthest);
  return {
    start,
    target,
    digits,
    swaps: rules.swaps ? "on" : "off",
    pins: rules.pins.join(" ") || undefined,
    gears: gears.map((gear) => gear.join("-")).join(" ") || undefined,
    "dead-ends": deadEnds.join(" ") || undefined,
  };
}

function* seededLocks(share) {
  for (const [layouts, count, furthest] of [
    ["ff ff ff pf gg", 250, 60],
    ["fff pfp ffp ggf fgg pgg ggg", 250, 25],
    ["ffff pffp pfpp pfff fggf pggf gghh gggf ggff", 100, 9],
    ["fffff pffff ffggf ffffff pfffgg", 15, 4],
  ]) {
    for (let dealt = 0; dealt < count * share; dealt++) {
      const lock = deal(oneOf(layouts.split(" ")), furthest);
      if (lock.start !== lock.target) yield lock;
    }
  }
}

function open({ "dead-ends": deadEnds, swaps, ...lock }) {
  return new Play({ ...lock, deadEnds, swaps: swaps !== "off" }, {});
}

function press(play) {
  play.nextHint();
  return play.state.remark;
}

/** Makes a few random moves, which mostly leave the best route. */
function stray(play, lock) {
  const naive = study({ ...lock, target: lock.start }).lock;
  for (let left = below(3); left > 0; left--) {
    const [move, next] = oneOf(naive.neighbours(play.state.now.code));
    if (next !== lock.target) play.play(move);
  }
}

function pressPastRewind(play) {
  const hint = press(play);
  return hint.kind === "lost" ? press(play) : hint;
}

function assertReadable(level, say) {
  for (const language of ["en", "zh"]) {
    const words = String(say({ ...level, language, showsOptimal: true }));
    assert.doesNotMatch(words, /undefined|null|NaN|⟦⟧| {2}| [.,。，]/, words);
  }
}

function assertIdeaIsTrue(level, idea) {
  const holds = (route) => {
    const told = caseOf(level, route, idea);
    return isSubjectTrue(told) && IDEA_CLAIMS[idea.kind](told);
  };
  const { start, target, rules } = level;
  assert.ok(level.routes.every(holds), JSON.stringify({ idea, start, target, rules }));
}

/** Follows the hints to the end, checks each purpose against the route taken, and returns that route. */
function followMoves(play, level, kinds = new Set()) {
  const [route, given] = [[], []];
  while (!play.state.now.solved) {
    let hint = press(play);
    while (hint.kind !== "move") hint = press(play);
    const { code, step } = hint.advice;
    play.play(step);
    route.push({ move: step, from: code, to: play.state.now.code });
    given.push(hint.advice);
  }
  assert.equal(route.length, level.routes[0].length);
  for (const [index, advice] of given.entries()) {
    const { code, left, purpose } = advice;
    const here = study({ ...level.attributes, start: code, target: code });
    const without = (rule) => study({ ...level.attributes, start: code }).without(rule);
    const told = caseOf({ ...here, target: level.target, without }, route.slice(index), purpose);
    const isTrue = isSubjectTrue(told) && PURPOSE_CLAIMS[purpose.kind](told);
    assert.ok(isTrue, JSON.stringify({ advice, route, ...level.attributes }));
    assert.equal(left, route.length - index);
    assertReadable(level, (setting) => purposeInWords(setting, advice));
    kinds.add(purpose.kind);
  }
  return route;
}

const studyAt = (lock, start) => ({ ...study({ ...lock, start }), attributes: lock });
const LEVELS = JSON.parse(readFileSync("www/pages/shared/levels.json", "utf8")).flatMap(
  ({ levels }) => levels,
);

test("every idea holds on every shortest route, and every move has a true purpose", async () => {
  const [ideas, purposes] = [new Set(), new Set()];
  const smallLevels = LEVELS.map(({ lock }) => lock).filter(({ start }) => start.length < 5);
  for (const lock of [...seededLocks(1), ...smallLevels]) {
    const play = open(lock);
    if (!smallLevels.includes(lock)) stray(play, lock);
    const level = studyAt(lock, play.state.now.code);
    const hint = pressPastRewind(play);
    assertIdeaIsTrue(hint.kind === "missed" ? studyAt(lock, hint.code) : level, hint.idea);
    assertReadable(level, (setting) => earlyHintInWords(setting, play.state.now, hint));
    ideas.add(hint.idea.kind);
    followMoves(play, level, purposes);
    play.free();
  }
  const words = await importTexts("en", "hints");
  const untried = (kinds, tried) => Object.keys(kinds).filter((kind) => !tried.has(kind));
  assert.deepEqual(untried(words.ideas, ideas), ["followThreads", "count"]);
  assert.deepEqual(untried(words.purposes, purposes), []);
});

test("every verdict on a plan is right, and the moves then keep the threads that it praised", () => {
  const verdicts = new Set();
  for (const lock of seededLocks(0.6)) {
    const play = open(lock);
    stray(play, lock);
    const level = studyAt(lock, play.state.now.code);
    const endings = level.routes.map((route) => storiesOf(route).map(({ to }) => to));
    // Threads from one route, from two, or from anywhere.
    const sources = [oneOf(endings), below(2) ? oneOf(endings) : null];
    for (let left = 1 + below(8); left > 0; left--) {
      const from = 1 + below(lock.start.length);
      play.pick(from);
      play.join(oneOf(sources)?.[from - 1] ?? 1 + below(lock.start.length));
    }
    const { plan, code } = play.state.now;
    if (plan.length === 0) continue;
    const canKeep = (threads) =>
      endings.some((ends) => threads.every(({ from, to }) => ends[from - 1] === to));

    const hint = pressPastRewind(play);
    const context = JSON.stringify({ hint, plan, code, lock });
    assertReadable(level, (setting) => earlyHintInWords(setting, play.state.now, hint));
    assert.equal(hint.plan === "right", canKeep(plan), context);
    let right = plan;
    if (hint.kind === "thread") {
      const { fault, subject } = hint.wrong;
      right = plan.filter(({ from }) => hint.wrong.right.includes(from));
      assert.ok(plan.some(({ from, to }) => from === subject.from && to === subject.to));
      assert.ok(!canKeep([...right, subject]), context);
      const everyOneFits = plan.every((thread) => canKeep([thread]));
      assert.equal(fault === "clash", everyOneFits, context);
      assert.equal(canKeep([subject]), everyOneFits, context);
      const twins = (digits, place) =>
        [...digits].flatMap((digit, at) => (digit === digits[place - 1] ? [at + 1] : []));
      if (fault === "otherTarget")
        assert.ok(twins(lock.target, subject.to).some((to) => canKeep([{ ...subject, to }])));
      if (fault === "otherDigit")
        assert.ok(twins(code, subject.from).some((from) => canKeep([{ ...subject, from }])));
    } else if (hint.idea.kind === "followThreads") {
      const { turns, swaps } = play.state.now.planCost;
      assert.equal(turns + swaps, level.routes[0].length, context);
    } else {
      assertIdeaIsTrue(level, hint.idea);
    }
    const { wrongThreads } = pressPastRewind(play).advice;
    const others = plan.filter((thread) => !right.includes(thread)).map(({ from }) => from);
    assert.deepEqual(wrongThreads, others, context);
    verdicts.add(hint.wrong?.fault ?? hint.plan);
    const stories = storiesOf(followMoves(play, level));
    assert.deepEqual(
      right.filter(({ from, to }) => stories[from - 1].to !== to),
      [],
      context,
    );
    play.free();
  }
  assert.deepEqual([...verdicts].sort(), ["clash", "never", "otherDigit", "otherTarget", "right"]);
});

/** The hint that tells each idea of `ideas.js` that a level teaches. */
const TOLD_AS = {
  up: "noTrick",
  down: "noTrick",
  wrap: "wraps",
  swap: "noTrick",
  "inexact-swap": "savesTurns",
  "two-swaps": "savesTurns",
  carry: "goesFar",
  "false-start": "falseStart",
  "break-match": "stepsAside",
  detour: "backsAway",
  "one-way": "turnsFirst",
  leap: "leaps",
  "turn-then-park": "turnsBeforePin",
  "out-and-back": "roundTrip",
  "turn-in-passing": "turnsInPassing",
  "ride-together": "ridesTogether",
  "choose-riders": "gathers",
  "turn-back": "overshoots",
  "change-partners": "changesPartners",
};

test("on each level whose tip teaches an idea, the first hint is that idea", async () => {
  const { levels: words } = await importTexts("en", "levels");
  // Some levels leave open which digit overshoots, and some do not.
  const kindOf = (lock) => press(open(lock)).idea.kind.replace("oneOvershoots", "overshoots");
  const teaching = LEVELS.filter(({ id }) => words[id].tip);
  assert.deepEqual(
    teaching.map(({ id, lock }) => `${id}: ${kindOf(lock)}`),
    teaching.map(({ id, needs }) => `${id}: ${TOLD_AS[needs[0]]}`),
  );
});

/** What each press of Hint says in English. */
function hintsInWords(lock, presses) {
  const play = open(lock);
  const setting = { ...study(lock), language: "en", showsOptimal: true };
  return Array.from({ length: presses }, () => {
    const hint = press(play);
    return hint.kind === "move"
      ? purposeInWords(setting, hint.advice)
      : earlyHintInWords(setting, play.state.now, hint)[0];
  });
}

test("a lock that takes several swaps is never said to have no trick", () => {
  assert.deepEqual(hintsInWords({ start: "8861", target: "1878", gears: "2-3" }, 1), [
    "A shortest route swaps 4 times.",
  ]);
  assert.deepEqual(hintsInWords({ start: "275", target: "725" }, 1), [
    "There is no trick here. A shortest route swaps once.",
  ]);
});

test("equal digits are named together, with their dials only if another equals them", () => {
  const purposeOf = (start, target) => hintsInWords({ start, target, gears: "1-2" }, 2)[1];
  assert.deepEqual(hintsInWords({ start: "3534", target: "4355" }, 1), [
    "Moving the ⟦3⟧ on dial 1 to dial 2 makes a match, but it is a false start.",
  ]);
  assert.equal(purposeOf("553", "663"), "One move turns the ⟦5⟧s towards their targets.");
  assert.equal(
    purposeOf("555", "665"),
    "One move turns the ⟦5⟧s on dials 1 and 2 towards their targets.",
  );
});

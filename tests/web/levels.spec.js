import { readFileSync } from "node:fs";
import { naiveLock } from "./naive.js";
import { expect, test } from "./support.js";

const LEVELS = JSON.parse(readFileSync("www/page/levels.json", "utf8")).flatMap(
  ({ levels }) => levels,
);

/** Every shortest route, by the naive search, as lists of { move, from, to }. */
function shortestRoutes(rules, start, target) {
  const lock = naiveLock(rules);
  const left = lock.distancesFrom(target, start);
  const routesFrom = (from) => {
    if (from === target) return [[]];
    const closer = lock.neighbours(from).filter(([, to]) => left.get(to) === left.get(from) - 1);
    return closer.flatMap(([move, to]) =>
      routesFrom(to).map((rest) => [{ move, from, to }, ...rest]),
    );
  };
  return routesFrom(start);
}

const isSwap = ({ move }) => move[0] === "S";
const wraps =
  (way, digit) =>
  ({ move, from }) =>
    move[0] === way && from[move[1] - 1] === digit;
const matches = (code, target) => [...code].filter((digit, dial) => digit === target[dial]).length;

function furthestCarry(route, { start }) {
  const dials = [...start].map((_, index) => index);
  for (const { move } of route.filter(isSwap))
    dials.splice(move[1], 0, ...dials.splice(move[1] - 1, 1));
  return Math.max(...dials.map((from, place) => Math.abs(from - place)));
}

/** Whether a route uses an idea. `open` holds the shortest routes with the dead ends taken away. */
const IDEAS = {
  up: (route) => route.some(({ move }) => move[0] === "U"),
  down: (route) => route.some(({ move }) => move[0] === "D"),
  wrap: (route) => route.some(wraps("U", "9")),
  "wrap-both-ways": (route) => route.some(wraps("U", "9")) && route.some(wraps("D", "1")),
  swap: (route) => route.some(isSwap),
  "swap-and-turn": (route) => route.some(isSwap) && !route.every(isSwap),
  "inexact-swap": (route, { start, target, lock }) =>
    route.some(isSwap) &&
    lock
      .neighbours(start)
      .every(([move, to]) => move[0] !== "S" || matches(to, target) <= matches(start, target)),
  "two-swaps": (route) => route.filter(isSwap).length >= 2,
  "three-swaps": (route) => route.filter(isSwap).length >= 3,
  "carry-2": (route, level) => furthestCarry(route, level) >= 2,
  "carry-3": (route, level) => furthestCarry(route, level) >= 3,
  "resist-swap": ([first], { start, target, lock }) => {
    const tempting = lock
      .neighbours(start)
      .filter(([move, to]) => move[0] === "S" && matches(to, target) > matches(start, target));
    return tempting.some(([move]) => move === "S1") && first.move !== "S1";
  },
  "break-match": (route, { target }) =>
    route.some(({ from, to }) => matches(to, target) < matches(from, target)),
  uphill: (route, { target, lock }) =>
    route.some(({ from, to }) => lock.turns(to, target) >= lock.turns(from, target)),
  detour: (route, { open }) => route.length > open()[0].length,
  order: (route, { open, routes }) =>
    routes.length === 1 && open().length > 1 && open()[0].length === route.length,
  leap: (route, { open }) => route.some(isSwap) && !open().flat().some(isSwap),
};

for (const { id, needs, lock: attributes } of LEVELS) {
  test(`level ${id} cannot be done in the optimal count without: ${needs}`, () => {
    const { start, target, digits } = attributes;
    const rules = {
      digits,
      swaps: attributes.swaps !== "off",
      deadEnds: attributes["dead-ends"]?.split(","),
    };
    const routes = shortestRoutes(rules, start, target);
    const open = () => shortestRoutes({ ...rules, deadEnds: [] }, start, target);
    const level = { start, target, lock: naiveLock(rules), routes, open };
    expect(routes.length).toBeGreaterThan(0);
    expect(routes.find((route) => !IDEAS[needs](route, level))).toBeUndefined();
  });
}

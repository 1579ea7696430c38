// The ideas that a level can need, each as a question about one shortest route.

import { naiveLock } from "../fixtures/naive.js";

const isSwap = ({ move }) => move[0] === "S";
const matches = (code, target) => [...code].filter((digit, dial) => digit === target[dial]).length;
const countRuns = (list) => list.filter((item, index) => item !== list[index - 1]).length;

export const phasesOf = (route) => countRuns(route.map(isSwap));

/** Every shortest route, by the naive search, as lists of { move, from, to }. */
export function shortestRoutes(rules, start, target) {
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

/** Follows each digit along a route: the places that it visits, from 1, and its turns. */
function journeys(route) {
  const digits = [...route[0].from].map((_, dial) => ({ places: [dial + 1], turns: [] }));
  for (const { move, from, to } of route) {
    const place = Number(move[1]);
    if (move[0] === "S") {
      digits.splice(place, 0, ...digits.splice(place - 1, 1));
      for (const at of [place, place + 1]) digits[at - 1].places.push(at);
      continue;
    }
    const riders = digits.filter((_, dial) => from[dial] !== to[dial]);
    for (const digit of riders) {
      const company = riders.map(({ places }) => places[0]).sort();
      digit.turns.push({ way: move[0], place, company: company.join("") });
    }
  }
  return digits;
}

const someDigit = (holds) => (route, level) => journeys(route).some((each) => holds(each, level));
const kinds = (turns, key) => new Set(turns.map((turn) => turn[key])).size;
const isShared = ({ company }) => company.length > 1;
const partners = (turns) => kinds(turns.filter(isShared), "company");
const carries = (far) => someDigit(({ places }) => Math.abs(places.at(-1) - places[0]) >= far);
const wraps = (route, way, digit) =>
  route.some(({ move, from }) => move[0] === way && from[move[1] - 1] === digit);
const swaps = (least) => (route) => route.filter(isSwap).length >= least;

/** A level holds its codes, `rules`, naive `lock` and `routes`, and the routes `without` a rule. */
export const IDEAS = {
  up: (route) => route.some(({ move }) => move[0] === "U"),
  down: (route) => route.some(({ move }) => move[0] === "D"),
  wrap: (route) => wraps(route, "U", "9") || wraps(route, "D", "1"),
  "wrap-both-ways": (route) => wraps(route, "U", "9") && wraps(route, "D", "1"),

  swap: swaps(1),
  "two-swaps": swaps(2),
  "three-swaps": swaps(3),
  "swap-and-turn": (route) => phasesOf(route) >= 2,
  "inexact-swap": (route, { start, target, lock }) =>
    route.some(isSwap) &&
    lock
      .neighbours(start)
      .every(([move, to]) => move[0] !== "S" || matches(to, target) <= matches(start, target)),
  carry: carries(2),
  "long-carry": carries(3),
  "false-start": (_, { start, target, lock, routes }) =>
    lock
      .neighbours(start)
      .filter(([, to]) => matches(to, target) > matches(start, target))
      .some(([move]) => routes.every(([first]) => first.move !== move)),
  "break-match": (route, { target }) =>
    route.some(({ from, to }) => matches(to, target) < matches(from, target)),
  uphill: (route, { target, lock }) =>
    route.some(({ from, to }) => lock.turns(to, target) >= lock.turns(from, target)),

  detour: (route, { without }) => route.length > without("deadEnds")[0].length,
  "one-way": (_, { without, routes }) => routes.length === 1 && without("deadEnds").length > 1,
  "back-away": ([{ from, to }], { target, lock }) =>
    lock.turns(to, target) > lock.turns(from, target),
  leap: (route, { without }) => route.some(isSwap) && !without("deadEnds").flat().some(isSwap),

  "turn-then-park": someDigit(
    ({ places, turns }, { rules }) => turns.length > 0 && rules.pins.includes(places.at(-1)),
  ),
  "out-and-back": someDigit(
    ({ places, turns }) => turns.length > 0 && places.length > 1 && places[0] === places.at(-1),
  ),
  "turn-in-passing": someDigit(
    ({ places, turns }, { rules }) =>
      turns.length > 0 &&
      places[0] !== places.at(-1) &&
      [places[0], places.at(-1)].every((place) => rules.pins.includes(place)),
  ),
  "share-a-dial": (route) => {
    const used = journeys(route).flatMap(({ turns }) => [...new Set(turns.map((t) => t.place))]);
    return new Set(used).size < used.length;
  },

  "ride-together": someDigit(({ turns }) => turns.some(isShared)),
  "choose-riders": someDigit(({ turns }, { rules }) =>
    turns.some(
      ({ company }) => company.length > 1 && !rules.gears.some((gear) => gear.join("") === company),
    ),
  ),
  "change-partners": someDigit(({ turns }) => partners(turns) > 1),
  "every-pair": (route) =>
    journeys(route).every(({ turns }, _, { length }) => partners(turns) === length - 1),
  "turn-back": someDigit(({ turns }) => kinds(turns, "way") > 1),

  "three-phases": (route) => phasesOf(route) >= 3,
  "four-phases": (route) => phasesOf(route) >= 4,
  "five-phases": (route) => phasesOf(route) >= 5,
};

/** What the ideas need to know of a lock, given as the element's attributes. */
export function study({ start, target, digits, swaps, pins, gears, "dead-ends": deadEnds }) {
  const words = (text) => text?.split(/[ ,]/) ?? [];
  const rules = {
    digits,
    swaps: swaps !== "off",
    deadEnds: words(deadEnds),
    pins: words(pins).map(Number),
    gears: words(gears).map((gear) => gear.split("-").map(Number)),
  };
  const known = {};
  const without = (rule) => {
    known[rule] ??= shortestRoutes({ ...rules, [rule]: [] }, start, target);
    return known[rule];
  };
  const routes = shortestRoutes(rules, start, target);
  return { start, target, rules, lock: naiveLock(rules), routes, without };
}

// What each kind of idea and purpose claims, as a question about routes that a naive search listed.

const isSwap = ({ move }) => move[0] === "S";
const sameItems = (a, b) => String([...a].sort()) === String([...b].sort());
const crossesEdge = ({ move, from, to }) =>
  !isSwap({ move }) && [...from].some((digit, at) => Math.abs(digit - to[at]) > 1);

/** Each digit's turns and swaps along a route, by the place where it begins. Places count from 1. */
export function storiesOf(route) {
  const stories = [...route[0].from].map((_, at) => ({ from: at + 1, to: at + 1, events: [] }));
  for (const [index, step] of route.entries()) {
    const left = Number(step.move[1]);
    const touched = stories.filter(({ to }) =>
      isSwap(step) ? to === left || to === left + 1 : step.from[to - 1] !== step.to[to - 1],
    );
    for (const story of touched) {
      const way = isSwap(step) ? (story.to === left ? "right" : "left") : step.move[0];
      const others = touched.filter((other) => other !== story).map(({ from }) => from);
      const wraps = !isSwap(step) && Math.abs(step.from[story.to - 1] - step.to[story.to - 1]) > 1;
      story.events.push({ index, way, place: story.to, others, wraps });
      story.to += { right: 1, left: -1 }[way] ?? 0;
    }
  }
  return stories.map((story) => ({
    ...story,
    turns: story.events.filter(({ way }) => way === "U" || way === "D"),
    goes: (way) => story.events.some((event) => event.way === way),
  }));
}

/** `level` is from `study`. `told` is an idea or a purpose. */
export function caseOf(level, route, told) {
  const { start, target, lock, rules } = level;
  const subject = told.subject ?? {};
  const stories = storiesOf(route);
  const story = stories[subject.from - 1];
  const gearAt = (place) => rules.gears.find((gear) => gear.includes(place)) ?? [];
  return {
    ...level,
    ...told,
    ...subject,
    route,
    stories,
    story,
    digit: start[subject.from - 1],
    end: target[subject.to - 1],
    above: target[subject.from - 1],
    gap: (from, to) => lock.turns(from, to),
    isPin: (place) => rules.pins.includes(place),
    gearAt,
    isFree: (place) => !rules.pins.includes(place) && gearAt(place).length === 0,
    leadsAway: ({ from, to }) => lock.turns(to, target) >= lock.turns(from, target),
    /** Whether the first move turns this digit towards the value that it ends with. */
    gains: (place) => {
      const end = target[stories[place - 1].to - 1];
      return lock.turns(route[0].to[place - 1], end) < lock.turns(start[place - 1], end);
    },
  };
}

const bothWays = (story) => story.goes("U") && story.goes("D");
const weaves = (story) => story.goes("left") && story.goes("right");
const ridesWith = ({ story, partners }) =>
  partners.length > 0 &&
  partners.every((other) => story.turns.some(({ others }) => others.includes(other)));
const areSeated = (c) => c.partners.every((other) => c.gearAt(c.from).includes(other));
const skips = (c) => {
  const cost = (place) => Math.abs(place - c.from) + c.gap(c.digit, c.target[place - 1]);
  const costs = [...c.target].map((_, at) => cost(at + 1));
  return cost(c.dial) === Math.min(...costs) && cost(c.dial) < cost(c.to);
};
const detours = (c) => c.route.length > c.without("deadEnds")[0].length;
const matches = (code, target) => [...code].filter((digit, at) => digit === target[at]).length;
const hasSoManySwaps = (c) => c.routes.some((route) => route.filter(isSwap).length === c.swaps);

/** Each must hold on every shortest route. */
export const IDEA_CLAIMS = {
  walledIn: (c) => c.lock.neighbours(c.target).every(([move]) => move[0] === "S"),
  leaps: (c) => c.swaps > 0 && c.route.filter(isSwap).length >= c.swaps,
  crossesEdge: (c) => c.route.some(crossesEdge),
  backsAway: (c) => detours(c) && c.gap(c.route[0].to, c.target) > c.gap(c.start, c.target),
  leaves: (c) => c.digit === c.above && c.end !== c.digit,
  overshoots: (c) => bothWays(c.story),
  oneOvershoots: (c) => c.stories.some(bothWays),
  turnsAway: (c) => c.story.goes(c.turns > 0 ? "D" : "U") && Math.abs(c.turns) < 5,
  changesPartners: (c) =>
    new Set(c.story.turns.map(({ others }) => String(others)).filter(Boolean)).size > 1,
  skipsEqual: (c) => skips(c) && c.target[c.dial - 1] === c.digit && c.end !== c.digit,
  roundTrip: (c) => c.to === c.from && weaves(c.story) && c.end !== c.digit,
  turnsInPassing: (c) =>
    c.isPin(c.from) &&
    c.isPin(c.to) &&
    c.from !== c.to &&
    c.end !== c.digit &&
    (!c.dial || [...c.start].every((_, at) => c.isPin(at + 1) === (at + 1 !== c.dial))),
  gathers: (c) => ridesWith(c) && !areSeated(c),
  swerves: (c) => weaves(c.story),
  turnsBeforePin: (c) => c.isPin(c.to) && c.end !== c.digit,
  stepsAside: (c) => c.digit === c.above && c.to === c.from && weaves(c.story),
  falseStart: (c) => {
    const swap = `S${Math.min(c.from, c.dial)}`;
    const [, next] = c.lock.neighbours(c.start).find(([move]) => move === swap);
    const isTempting = matches(next, c.target) > matches(c.start, c.target);
    return isTempting && c.target[c.dial - 1] === c.digit && c.route[0].move !== swap;
  },
  goesFar: (c) => Math.abs(c.to - c.from) > 1,
  savesTurns: (c) => c.end !== c.digit && c.gap(c.digit, c.end) < c.gap(c.digit, c.above),
  skipsNearest: skips,
  ridesTogether: (c) => ridesWith(c) && areSeated(c),
  turnsAlone: (c) => c.end !== c.digit && c.story.turns.every(({ others }) => others.length === 0),
  detours: (c) => detours(c) && c.route.some(c.leadsAway),
  wraps: (c) =>
    c.story.turns.some(({ wraps }) => wraps) && Math.abs(c.digit - c.end) > c.gap(c.digit, c.end),
  turnsFirst: (c) => c.story.turns[0].index === 0,
  swapsFirst: (c) => isSwap(c.route[0]),
  noTrick: hasSoManySwaps,
  count: hasSoManySwaps,
};

const first = ({ story }) => story.events[0];
const isTurn = (c) => c.story.turns[0]?.index === 0;
const headsFor = (c, place) =>
  first(c).way === ["left", "", "right"][Math.sign(place - c.from) + 1];
const turnsAloneAt = (c) =>
  headsFor(c, c.dial) && c.story.turns[0].place === c.dial && c.isFree(c.dial);
const turnBack = (c) => c.story.turns.find(({ way }) => way !== first(c).way);
const turnsStraight = (c) => isTurn(c) && c.isFree(c.from) && c.gains(c.from) && !turnBack(c);
/** The index of the step that leaves the first square for the second. */
const stepAt = ({ route, squares }) =>
  route.findIndex(({ from, to }) => from === squares[0] && to === squares[1]);

/** Each must hold on the route that the hints follow. */
export const PURPOSE_CLAIMS = {
  leavesPin: (c) => c.isPin(c.from) && turnsAloneAt(c),
  joinsGear: (c) =>
    headsFor(c, c.story.turns[0].place) &&
    c.partners.length > 0 &&
    sameItems(c.story.turns[0].others, c.partners),
  leavesGear: (c) => c.gearAt(c.from).length > 0 && turnsAloneAt(c),
  sitsOut: (c) =>
    !isTurn(c) &&
    c.route
      .slice(0, c.story.turns[0]?.index)
      .some((step) => !isSwap(step) && c.gearAt(c.from).includes(Number(step.move[1]))),
  arrives: (c) =>
    headsFor(c, c.to) &&
    c.story.turns.length === c.gap(c.digit, c.end) &&
    c.story.events.length === c.story.turns.length + 1,
  travels: (c) => headsFor(c, c.to),
  offsets: (c) => isTurn(c) && c.isFree(c.from) && turnBack(c).others.length > 0,
  ridesAlong: (c) => isTurn(c) && first(c).others.length > 0 && !!turnBack(c),
  drags: (c) =>
    c.gains(c.from) && ridesWith(c) && areSeated(c) && !c.partners.some((it) => c.gains(it)),
  together: (c) =>
    isTurn(c) && sameItems(first(c).others, c.partners) && [c.from, ...c.partners].every(c.gains),
  goesRound: (c) => isTurn(c) && !turnBack(c) && c.story.turns.length > c.gap(c.digit, c.end),
  prepares: (c) => turnsStraight(c) && c.isPin(c.to),
  turnsEarly: (c) => turnsStraight(c) && c.to !== c.from,
  wraps: (c) => turnsStraight(c) && c.story.turns.some(({ wraps }) => wraps),
  nears: (c) => turnsStraight(c) && c.to === c.from,
  dodges: (c) => c.rules.deadEnds.length > 0 && (isTurn(c) ? !!turnBack(c) : weaves(c.story)),
  makesWay: (c) => !isTurn(c) && weaves(c.story),
  jumps: (c) => isSwap(c.route[0]) && c.route[0].to === c.squares[0],
  headsForSwap: (c) => stepAt(c) > 0 && isSwap(c.route[stepAt(c)]),
  headsForEdge: (c) => crossesEdge(c.route[stepAt(c)]),
  detours: (c) => detours(c) && c.route.some(({ to }) => to === c.squares[0]),
  closes: (c) => !c.route.some(c.leadsAway),
};

/** Whether the digit's target and counts are as told. */
export function isSubjectTrue(c) {
  if (!c.subject) return true;
  if (c.turnsHere !== c.gap(c.digit, c.above)) return false;
  return !c.to || (c.story.to === c.to && Math.abs(c.turns) === c.gap(c.digit, c.end));
}

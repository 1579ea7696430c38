// A reference that shares nothing with the engine.

export function naiveLock({
  digits = "1-9",
  swaps = true,
  deadEnds = [],
  pins = [],
  gears = [],
} = {}) {
  const wheel = digits === "1-9" ? "123456789" : "0123456789";
  const dead = new Set(deadEnds);

  /** [move, code] for each move that does not lead onto a dead end. */
  function neighbours(code) {
    const found = [];
    for (let dial = 0; dial < code.length; dial++) {
      const [before, after] = [code.slice(0, dial), code.slice(dial + 1)];
      const turning = gears.find((gear) => gear.includes(dial + 1)) ?? [dial + 1];
      const turned = (by) =>
        code.replace(/./g, (digit, at) =>
          turning.includes(at + 1) ? wheel.at((wheel.indexOf(digit) + by) % wheel.length) : digit,
        );
      if (!pins.includes(dial + 1) && turning[0] === dial + 1)
        found.push([`U${dial + 1}`, turned(1)], [`D${dial + 1}`, turned(-1)]);
      if (swaps && after)
        found.push([`S${dial + 1}`, before + after[0] + code[dial] + after.slice(1)]);
    }
    return found.filter(([, next]) => !dead.has(next));
  }

  /** Stops once it has reached `until`. */
  function distancesFrom(origin, until) {
    const distances = new Map([[origin, 0]]);
    for (const [code, distance] of distances) {
      if (distances.has(until)) break;
      for (const [, next] of neighbours(code))
        if (!distances.has(next)) distances.set(next, distance + 1);
    }
    return distances;
  }

  function turns(code, target) {
    const gaps = [...code].map((digit, dial) => Math.abs(digit - target[dial]));
    return gaps.reduce((sum, gap) => sum + Math.min(gap, wheel.length - gap), 0);
  }

  return { neighbours, distancesFrom, turns, dead };
}

/** One corridor, thousands of moves long, that winds through a five-dial lock. */
export function maze() {
  const lock = naiveLock({ digits: "0-9", swaps: false });
  const corridor = ["00000"];
  for (const code of corridor) {
    const [next, ...walls] = lock.neighbours(code).map(([, neighbour]) => neighbour);
    for (const closed of [code, ...walls]) lock.dead.add(closed);
    if (next) corridor.push(next);
  }
  for (const code of corridor) lock.dead.delete(code);
  return { corridor, deadEnds: [...lock.dead] };
}

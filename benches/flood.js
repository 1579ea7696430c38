// Best moves on a six-dial lock of digits 0-9, by a breadth-first flood from the target over reused
// typed arrays. The neighbours come from a table, which is built outside the timing.

const STATES = 1_000_000;
const PLACES = [100_000, 10_000, 1000, 100, 10, 1];
const UNSEEN = 0;
const DEAD = 255;

/** Each move's name, and what it does to a code as a number. */
function movesOf({ pins = [], gears = [] }) {
  const digit = (state, dial) => Math.floor(state / PLACES[dial]) % 10;
  const moves = [];
  for (let dial = 0; dial < 5; dial++) {
    const gap = PLACES[dial] - PLACES[dial + 1];
    moves.push([
      `S${dial + 1}`,
      (state) => state + (digit(state, dial + 1) - digit(state, dial)) * gap,
    ]);
  }
  for (let place = 1; place <= 6; place++) {
    const turning = gears.find((gear) => gear.includes(place)) ?? [place];
    if (pins.includes(place) || turning[0] !== place) continue;
    const change = (state, dial, by) =>
      (((digit(state, dial) + by) % 10) - digit(state, dial)) * PLACES[dial];
    const turn = (by) => (state) =>
      turning.reduce((sum, at) => sum + change(state, at - 1, by), state);
    moves.push([`U${place}`, turn(1)], [`D${place}`, turn(9)]);
  }
  return moves;
}

export function floodRival(rules) {
  const moves = movesOf(rules);
  const width = moves.length;
  // A move's change is the sum of a share for the left three digits and one for the right three.
  const shares = (scale) =>
    Int32Array.from({ length: 1000 * width }, (_, slot) => {
      const state = Math.floor(slot / width) * scale;
      const after = moves[slot % width][1];
      return scale > 1 ? after(state) : after(state) - after(0);
    });
  const byLeft = shares(1000);
  const byRight = shares(1);
  const queue = new Int32Array(STATES);
  const depths = new Uint8Array(STATES);

  return (start, target) => {
    depths.fill(UNSEEN);
    for (const code of rules.deadEnds ?? []) depths[Number(code)] = DEAD;
    queue[0] = Number(target);
    depths[queue[0]] = 1;
    for (let head = 0, tail = 1; head < tail; head++) {
      const state = queue[head];
      const left = ((state / 1000) | 0) * width;
      const right = (state % 1000) * width;
      const depth = depths[state] + 1;
      for (let move = 0; move < width; move++) {
        const next = byLeft[left + move] + byRight[right + move];
        if (depths[next] !== UNSEEN) continue;
        depths[next] = depth;
        queue[tail++] = next;
      }
    }
    const here = Number(start);
    const closer = moves.filter(([, after]) => depths[after(here)] === depths[here] - 1);
    return closer.map(([name]) => name);
  };
}

// Breadth-first search of the classic lock in JavaScript: integer states, reused typed arrays, and
// a stop at discovery. Both versions return only the count, which is less than `solve` builds.

const STATES = 9 ** 4;
const PLACES = [729, 81, 9, 1];
const queue = new Uint16Array(STATES);
const seen = new Uint8Array(STATES);

function stateOf(code) {
  let state = 0;
  for (let dial = 0; dial < 4; dial++) state = state * 9 + code.charCodeAt(dial) - 49;
  return state;
}

const around = new Uint16Array(11);

function listNeighbours(state) {
  const a = (state / 729) | 0;
  const b = ((state / 81) | 0) % 9;
  const c = ((state / 9) | 0) % 9;
  const d = state % 9;
  around[0] = state + (b - a) * 648;
  around[1] = state + (c - b) * 72;
  around[2] = state + (d - c) * 8;
  listTurns(state, a, 0);
  listTurns(state, b, 1);
  listTurns(state, c, 2);
  listTurns(state, d, 3);
}

function listTurns(state, digit, dial) {
  const place = PLACES[dial];
  around[3 + 2 * dial] = digit === 8 ? state - 8 * place : state + place;
  around[4 + 2 * dial] = digit === 0 ? state + 8 * place : state - place;
}

/** Works each neighbour out as it goes. */
export function arithmeticSearch(start, target) {
  const goal = stateOf(target);
  queue[0] = stateOf(start);
  if (queue[0] === goal) return 0;
  seen.fill(0);
  seen[queue[0]] = 1;
  for (let head = 0, tail = 1, depth = 1; head < tail; depth++) {
    for (const end = tail; head < end; head++) {
      listNeighbours(queue[head]);
      for (let move = 0; move < 11; move++) {
        const next = around[move];
        if (seen[next]) continue;
        if (next === goal) return depth;
        seen[next] = 1;
        queue[tail++] = next;
      }
    }
  }
  return null;
}

const table = new Uint16Array(STATES * 11);
for (let state = 0; state < STATES; state++) {
  listNeighbours(state);
  table.set(around, state * 11);
}

/** Reads each neighbour from a table, which is built outside the timing. */
export function tableSearch(start, target) {
  const goal = stateOf(target);
  queue[0] = stateOf(start);
  if (queue[0] === goal) return 0;
  seen.fill(0);
  seen[queue[0]] = 1;
  for (let head = 0, tail = 1, depth = 1; head < tail; depth++) {
    for (const end = tail; head < end; head++) {
      const first = queue[head] * 11;
      for (let slot = first; slot < first + 11; slot++) {
        const next = table[slot];
        if (seen[next]) continue;
        if (next === goal) return depth;
        seen[next] = 1;
        queue[tail++] = next;
      }
    }
  }
  return null;
}

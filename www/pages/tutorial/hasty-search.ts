// The pitfall of searching from both ends, written out so that the lesson can run it.

const MOVES = ["S1", "U1", "D1", "U2", "D2"];

/** Searches two dials from both ends, but changes sides after every code, not every layer. */
export function hastySearch(start: string, target: string): { path: string[]; moves: string[] } {
  const path = meet(start, target);
  const moves = path.flatMap((code, index) => {
    return MOVES.find((move) => OpenTheLock.applyMove(code, move) === path[index + 1]) ?? [];
  });
  return { path, moves };
}

function meet(start: string, target: string): string[] {
  const begin = (code: string) => ({ queue: [code], routes: new Map([[code, [code]]]) });
  let [ours, theirs] = [begin(start), begin(target)];
  for (let code = ours.queue.shift(); code; code = ours.queue.shift()) {
    const route = ours.routes.get(code) ?? [];
    for (const move of MOVES) {
      const next = OpenTheLock.applyMove(code, move);
      const rest = theirs.routes.get(next);
      if (rest) {
        const whole = [...route, ...[...rest].reverse()];
        return whole[0] === start ? whole : whole.reverse();
      }
      if (ours.routes.has(next)) continue;
      ours.routes.set(next, [...route, next]);
      ours.queue.push(next);
    }
    [ours, theirs] = [theirs, ours];
  }
  return [];
}

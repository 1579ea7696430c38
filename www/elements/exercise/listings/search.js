function fewestMoves(start, target) {
  if (start === target) return 0;
  const depth = {};
  depth[start] = 0;
  const queue = [start];
  while (queue.length > 0) {
    const code = queue.shift();
    for (const next of neighbours(code)) {
      if (depth[next] === undefined) {
        depth[next] = depth[code] + 1;
        if (next === target) return depth[next];
        queue.push(next);
      }
    }
  }
  return -1;
}

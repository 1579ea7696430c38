function openLock(deadends, target) {
  const dead = new Set(deadends);
  if (dead.has("0000")) return -1;
  const depth = new Map([["0000", 0]]);
  const queue = ["0000"];
  while (queue.length > 0) {
    const code = queue.shift();
    if (code === target) return depth.get(code);
    for (const next of turns(code)) {
      if (!depth.has(next) && !dead.has(next)) {
        depth.set(next, depth.get(code) + 1);
        queue.push(next);
      }
    }
  }
  return -1;
}

function turns(code) {
  const found = [];
  for (let i = 0; i < 4; i++) {
    for (const by of [1, 9]) {
      const digit = (Number(code[i]) + by) % 10;
      found.push(code.slice(0, i) + digit + code.slice(i + 1));
    }
  }
  return found;
}

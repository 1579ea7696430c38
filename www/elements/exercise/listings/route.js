function route(start, target) {
  const parent = {};
  parent[start] = null;
  const queue = [start];
  while (queue.length > 0) {
    if (parent[target] !== undefined) {
      return walkBack(parent, target);
    }
    const code = queue.shift();
    for (const next of neighbours(code)) {
      if (parent[next] === undefined) {
        parent[next] = code;
        queue.push(next);
      }
    }
  }
  return [];
}

function walkBack(parent, target) {
  const codes = [];
  let code = target;
  while (code !== null) {
    codes.unshift(code);
    code = parent[code];
  }
  return codes;
}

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
      // @noteParent
      // @noteParentToo
    }
  }
  return []; // @noRoute
}

function walkBack(parent, target) {
  const codes = [];
  // @walkBack
  // @walkBackToo
  return codes;
}

function fewestMoves(start, target) {
  if (start === target) return 0;
  let ours = { layer: [start], depth: { [start]: 0 } };
  let theirs = { layer: [target], depth: { [target]: 0 } };
  while (ours.layer.length > 0) {
    const grown = [];
    for (const code of ours.layer) {
      for (const next of neighbours(code)) {
        if (ours.depth[next] !== undefined) continue;
        ours.depth[next] = ours.depth[code] + 1;
        if (theirs.depth[next] !== undefined) {
          return ours.depth[next] + theirs.depth[next];
        }
        grown.push(next);
      }
    }
    ours.layer = grown;
    // @changeSides
    if (theirs.layer.length < ours.layer.length) {
      [ours, theirs] = [theirs, ours];
    }
  }
  return -1;
}

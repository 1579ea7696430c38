function openLock(deadends, target) {
  // @fromZeros
  // @oneTurn
  // @neverDead

  return -1; // @noRoute
}

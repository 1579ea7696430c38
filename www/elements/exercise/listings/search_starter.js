function fewestMoves(start, target) {
  const depth = {};
  depth[start] = 0;
  const queue = [start];

  // @whileWaiting
  //   @take
  //   @eachNeighbour
  //     @ifUnseen
  //       @giveDepth
  //       @ifTarget
  //       @enqueue

  return -1; // @noRoute
}

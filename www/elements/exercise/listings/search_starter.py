from collections import deque


def fewest_moves(start: str, target: str) -> int:
    depth = {start: 0}
    queue = deque([start])

    # @whileWaiting
    #     @take
    #     @eachNeighbour
    #         @ifUnseen
    #             @giveDepth
    #             @ifTarget
    #             @enqueue

    return -1  # @noRoute

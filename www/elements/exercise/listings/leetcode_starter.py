class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        # @fromZeros
        # @oneTurn
        # @neverDead

        return -1  # @noRoute

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        dead = set(deadends)
        if "0000" in dead:
            return -1
        depth = {"0000": 0}
        queue = deque(["0000"])
        while queue:
            code = queue.popleft()
            if code == target:
                return depth[code]
            for other in turns(code):
                if other not in depth and other not in dead:
                    depth[other] = depth[code] + 1
                    queue.append(other)
        return -1


def turns(code: str) -> list[str]:
    found = []
    for i in range(4):
        for by in (1, -1):
            digit = (int(code[i]) + by) % 10
            found.append(code[:i] + str(digit) + code[i + 1 :])
    return found

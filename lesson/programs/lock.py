"""Opens each lock in the fewest moves.

Reads a count, then that many pairs of codes:
    python3 lock.py < tests.txt
"""

from __future__ import annotations

import sys
from collections import deque


def with_digit(code: str, i: int, digit: int | str) -> str:
    return code[:i] + str(digit) + code[i + 1 :]


def neighbours(code: str) -> list[str]:
    found = []
    for i in range(len(code) - 1):
        half = with_digit(code, i, code[i + 1])
        found.append(with_digit(half, i + 1, code[i]))
    for i in range(len(code)):
        digit = int(code[i])
        up = 1 if digit == 9 else digit + 1
        down = 9 if digit == 1 else digit - 1
        found.append(with_digit(code, i, up))
        found.append(with_digit(code, i, down))
    return found


def fewest_moves(start: str, target: str) -> int:
    if start == target:
        return 0
    depth = {start: 0}
    queue = deque([start])
    while queue:
        code = queue.popleft()
        for next_code in neighbours(code):
            if next_code not in depth:
                depth[next_code] = depth[code] + 1
                if next_code == target:
                    return depth[next_code]
                queue.append(next_code)
    return -1


if __name__ == "__main__":
    count, *codes = sys.stdin.read().split()
    for case in range(int(count)):
        print(fewest_moves(codes[2 * case], codes[2 * case + 1]))

from collections import deque


def fewest_moves(start: str, target: str) -> int:
    if start == target:
        return 0
    depth = {start: 0}
    queue = deque([start])
    while queue:
        code = queue.popleft()
        for other in neighbours(code):
            if other not in depth:
                depth[other] = depth[code] + 1
                if other == target:
                    return depth[other]
                queue.append(other)
    return -1

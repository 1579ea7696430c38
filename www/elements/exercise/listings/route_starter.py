from collections import deque


def route(start: str, target: str) -> list[str]:
    parent = {start: ""}
    queue = deque([start])
    while queue:
        if target in parent:
            return walk_back(parent, target)
        code = queue.popleft()
        for other in neighbours(code):
            # @noteOtherParent
            # @noteParentToo
            pass
    return []  # @noRoute


def walk_back(parent: dict[str, str], target: str) -> list[str]:
    codes: list[str] = []
    # @walkBack
    # @walkBackToEmpty
    return codes

from collections import deque


def route(start: str, target: str) -> list[str]:
    parent = {start: ""}
    queue = deque([start])
    while queue:
        if target in parent:
            return walk_back(parent, target)
        code = queue.popleft()
        for other in neighbours(code):
            if other not in parent:
                parent[other] = code
                queue.append(other)
    return []


def walk_back(parent: dict[str, str], target: str) -> list[str]:
    codes: list[str] = []
    code = target
    while code != "":
        codes.insert(0, code)
        code = parent[code]
    return codes

def neighbours(code: str) -> list[str]:
    found = []
    for i in range(len(code) - 1):
        found.append(swapped(code, i))
    # @turnGroups
    for i in range(len(code)):
        found.append(turned(code, i, +1))
        found.append(turned(code, i, -1))
    return found


# turned("1934", 1, +1) → "1134"
def turned(code: str, i: int, by: int) -> str:
    digit = (int(code[i]) + by - 1) % 9 + 1
    return code[:i] + str(digit) + code[i + 1 :]


# swapped("1234", 0) → "2134"
def swapped(code: str, i: int) -> str:
    pair = code[i + 1] + code[i]
    return code[:i] + pair + code[i + 2 :]

def neighbours(code: str) -> list[str]:
    found = []
    for i in range(len(code)):
        digit = int(code[i])
        found.append(with_digit(code, i, digit + 1))
        # @turnDown
        # @wrap
    # @swap
    return found


# with_digit("1234", 0, 7) → "7234"
def with_digit(code: str, i: int, digit: int | str) -> str:
    return code[:i] + str(digit) + code[i + 1 :]

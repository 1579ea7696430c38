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


def with_digit(code: str, i: int, digit: int | str) -> str:
    return code[:i] + str(digit) + code[i + 1 :]

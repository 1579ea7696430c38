"""The cause of an error in the reader's Python, as a `Fault` of ../sandbox/protocol.ts."""

import ast
import re
import traceback

Fault = dict[str, object]

EDITOR_FILE = "yours.py"
JAVASCRIPT = re.compile(r"^\s*(function\*? \w+\s*\(|(const|let|var) \w+ =)", re.MULTILINE)

# The first that matches "TypeName: message" counts. Its group is the name at fault.
CAUSES = [
    ("indentation", r"(?:Indentation|Tab)Error"),
    ("unclosed", r"SyntaxError: '.' was never closed"),
    ("unclosedText", r"SyntaxError: unterminated"),
    ("colon", r"SyntaxError: expected ':'"),
    ("notAssignable", r"SyntaxError: (?:cannot assign|.*Maybe you meant '==')"),
    ("outsideFunction", r"SyntaxError: 'return' outside"),
    ("outsideLoop", r"SyntaxError: '(break|continue)' (?:outside|not properly)"),
    ("syntax", r"SyntaxError"),
    ("nameHidden", r"UnboundLocalError.*'(neighbou?rs)'"),
    ("usedTooEarly", r"UnboundLocalError.*?'(\w+)'"),
    ("notImported", r"NameError: name '(deque)'"),
    ("unknownName", r"NameError: name '(\w+)'"),
    ("stringItem", r"TypeError: 'str' object does not support item assignment"),
    ("digitIsText", r"TypeError: unsupported operand.* for -=?: 'str' and 'int'"),
    ("digitIsText", r"TypeError: not all arguments converted"),
    ("numberIsNotText", r"TypeError: sequence item \d+: expected str instance, int"),
    ("textAndNumber", r"TypeError: can only concatenate str \(not \"int\"\)"),
    ("textAndNumber", r"TypeError: unsupported operand.*'(?:int|str)' and '(?:int|str)'"),
    ("nothingThere", r"(?:Type|Attribute)Error.*'NoneType'"),
    ("notIterable", r"TypeError.*not iterable"),
    ("notAFunction", r"AttributeError: .* has no attribute '(\w+)'"),
    ("emptyQueue", r"IndexError: pop from"),
    ("pastTheEnd", r"IndexError"),
    ("missingKey", r"KeyError: (.+)"),
    ("recursion", r"RecursionError"),
    ("noInput", r"EOFError"),
]


def describe(error: BaseException, source: str) -> Fault:
    """`source` is the code in the editor."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    detail = f"{type(error).__name__}: {message}"[:200]
    fault: Fault = {"kind": "thrown", "detail": detail, "line": line_of(error)}
    for kind, pattern in CAUSES:
        if match := re.match(pattern, detail):
            fault |= {"kind": kind, "subject": match.group(1) if match.groups() else None}
            break
    if isinstance(error, SyntaxError):
        return fault | syntax_details(error, source)
    if fault["kind"] == "textAndNumber" and adds_a_literal(error, source):
        return fault | {"kind": "digitIsText"}
    return fault


def syntax_details(error: SyntaxError, source: str) -> Fault:
    if JAVASCRIPT.search(source):
        return {"kind": "otherLanguage", "detail": None, "line": None}
    if match := re.match(r"invalid .*character.*U\+(\w+)", error.msg):
        character = chr(int(match.group(1), 16))
        column = source.split("\n")[(error.lineno or 1) - 1].find(character)
        return {"kind": "character", "subject": character, "column": column, "detail": None}
    return {}


def last_frame(error: BaseException) -> traceback.FrameSummary | None:
    frames = traceback.extract_tb(error.__traceback__)
    return next((each for each in reversed(frames) if each.filename == EDITOR_FILE), None)


def line_of(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == EDITOR_FILE:
        return error.lineno
    frame = last_frame(error)
    return frame.lineno if frame else None


def adds_a_literal(error: BaseException, source: str) -> bool:
    """Whether the sum that failed is like `digit + 1`, where the text must be the one at fault."""
    frame = last_frame(error)
    return frame is not None and any(
        isinstance(node, ast.BinOp)
        and (node.end_lineno, node.end_col_offset) == (frame.end_lineno, frame.end_colno)
        and isinstance(node.right, ast.Constant)
        and isinstance(node.right.value, int)
        for node in ast.walk(ast.parse(source))
    )


def first_trap(tree: ast.Module) -> Fault | None:
    """The first line that is valid Python, but seldom what a beginner means."""
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    traps = []
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id="set" | "deque"), args=[ast.Name(id="start")]):
                traps.append((node.lineno, "splitCode"))
            case ast.Attribute(attr="pop" | "popleft") if node not in called:
                traps.append((node.lineno, "uncalled"))
    return {"line": min(traps)[0], "kind": min(traps)[1]} if traps else None

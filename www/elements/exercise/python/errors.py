"""An error in the reader's Python, as a `Fault` of ../sandbox/protocol.ts."""

import ast
import re
from traceback import TracebackException

Fault = dict[str, object]

EDITOR_FILE = "yours.py"
JAVASCRIPT_LINE = re.compile(r"\s*(function\*? \w+\s*\(|(const|let|var) \w+ =|/\*)")

# An error has a kind only if that kind's advice is true of every program that can raise it.
# The first that matches "TypeName: message" counts. Its group is the name at fault.
KINDS = [
    ("indentation", r"(?:Indentation|Tab)Error"),
    ("syntax", r"SyntaxError"),
    ("nameHidden", r"UnboundLocalError.*'(neighbou?rs)'"),
    ("notImported", r"NameError: name '(deque)'"),
    ("unknownName", r"NameError: name '(\w+)'"),
    ("stringItem", r"TypeError: 'str' object does not support item assignment"),
    ("recursion", r"RecursionError"),
    ("noInput", r"EOFError: EOF when reading a line"),
]


def describe(error: BaseException) -> Fault:
    report = TracebackException.from_exception(error, lookup_lines=False)
    # Only a syntax error has indented lines before the message.
    message = next(line for line in report.format_exception_only() if not line.startswith(" "))
    detail = message.strip()[:200]
    lines = [frame.lineno for frame in report.stack if frame.filename == EDITOR_FILE]
    fault: Fault = {"kind": "thrown", "detail": detail, "line": lines[-1] if lines else None}
    for kind, pattern in KINDS:
        if match := re.match(pattern, detail):
            fault |= {"kind": kind, "subject": match.group(1) if match.groups() else None}
            break
    if isinstance(error, SyntaxError) and error.filename == EDITOR_FILE:
        return fault | {"line": error.lineno} | syntax_details(error)
    return fault


def syntax_details(error: SyntaxError) -> Fault:
    line = error.text or ""
    if JAVASCRIPT_LINE.match(line):
        return {"kind": "otherLanguage"}
    if match := re.match(r"invalid .*character.*U\+(\w+)", error.msg):
        character = chr(int(match.group(1), 16))
        return {"kind": "character", "subject": character, "column": line.find(character)}
    return {}


def first_trap(tree: ast.Module) -> Fault | None:
    """The first line that makes a collection of the start's digits, in place of the start."""
    lines = []
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and function.name in ("fewest_moves", "route"):
            for node in ast.walk(function):
                match node:
                    case ast.Name(id="start", ctx=ast.Store()):
                        return None
                    case ast.Call(func=ast.Name(id="set" | "deque"), args=[ast.Name(id="start")]):
                        lines.append(node.lineno)
    return {"kind": "splitCode", "line": min(lines)} if lines else None

"""Runs the reader's Python, inside the sandbox. It speaks ../sandbox/protocol.ts, as JSON."""

import ast
import builtins
import io
import json
import math
import reprlib
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import islice
from typing import Any

from errors import EDITOR_FILE, Fault, describe, first_trap, line_of

Json = dict[str, Any]
Program = Callable[..., object]

SPELLINGS = ["neighbours", "neighbors"]
NAMES = {"neighbours": SPELLINGS, "fewestMoves": ["fewest_moves"], "route": ["route"]}
LINE_LENGTH = 200
RECURSION_LIMIT = 1000
SHORT = reprlib.Repr(maxlist=18, maxstring=LINE_LENGTH, maxother=LINE_LENGTH)


class Stopped(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` lets it pass."""

    def __init__(self, **fault: object) -> None:
        self.fault: Fault = fault


class Run(io.TextIOBase):
    """What is counted and kept during one call. It is also that call's standard output."""

    def __init__(self, limits: Json, rounds: int) -> None:
        self.limits = limits
        self.rounds_left = rounds
        self.deadline = time.monotonic() + limits["milliseconds"] / 1000
        # The endless loop has the longest single run. Its inner loops may have more in total.
        self.rounds_by_line: dict[int, int] = {}
        self.taken: list[str] = []
        self.printed = [""]
        self.lines = 0

    def write(self, text: str) -> int:
        if len(self.printed) <= self.limits["keptLines"]:
            first, *rest = text.split("\n", self.limits["keptLines"])
            self.printed[-1] = (self.printed[-1] + first)[:LINE_LENGTH]
            self.printed += [line[:LINE_LENGTH] for line in rest]
        self.lines += text.count("\n")
        if self.lines > self.limits["floodLines"]:
            raise Stopped(kind="flood")
        return len(text)

    def record(self) -> Json:
        lines = self.printed if self.printed[-1] else self.printed[:-1]
        printed = lines[: self.limits["keptLines"]]
        dropped = max(0, self.lines - len(printed))
        return {"taken": " ".join(self.taken), "printed": printed, "dropped": dropped}


class GuardLoops(ast.NodeTransformer):
    """Puts a counter in each loop, so that one that never ends can be stopped and named."""

    def guard(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        def report(name: str) -> ast.stmt:
            call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(loop.lineno)], [])
            return ast.fix_missing_locations(ast.copy_location(ast.Expr(call), loop))

        self.generic_visit(loop)
        loop.body.insert(0, report("__round__"))
        return [report("__loop__"), loop]

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        return self.guard(node)

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        return self.guard(node)


def answer_for(value: object) -> object:
    if value is None:
        return "nothing"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return {"number": value} if abs(value) < 1e15 and math.isfinite(value) else "other"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return {"strings": [item[:20] for item in value]}
    return "other"


class Runner:
    def __init__(self, limits: str) -> None:
        self.limits: Json = json.loads(limits)
        self.run = Run(self.limits, 0)
        self.functions: dict[str, Program] = {}
        self.builtins: Json = {}
        self.source = ""
        self.trap: Fault | None = None

    def serve(self, text: str) -> str:
        request = json.loads(text)
        if "load" in request:
            self.forget()
            reply = self.attempt(request, lambda: self.load_all(request["load"]))
            return json.dumps([reply | {"trap": self.trap}])
        replies = []
        end = time.monotonic() + self.limits["batch"] / 1000
        for call in request["calls"]:
            replies.append(self.attempt(call, partial(self.functions[call["call"]], *call["args"])))
            if "fault" in replies[-1] or time.monotonic() > end:
                break
        return json.dumps(replies)

    def forget(self) -> None:
        """Each program gets globals and builtins of its own, so nothing reaches the next."""
        self.functions = {}
        self.trap = None
        self.builtins = vars(builtins) | {"__loop__": self.begin_loop, "__round__": self.count}
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.stdin = io.StringIO()

    def begin_loop(self, line: int) -> None:
        self.run.rounds_by_line[line] = 0

    def count(self, line: int) -> None:
        run = self.run
        by_line = run.rounds_by_line
        by_line[line] = by_line.get(line, 0) + 1
        run.rounds_left -= 1
        if run.rounds_left < 0 or (run.rounds_left % 64 == 0 and time.monotonic() > run.deadline):
            raise Stopped(kind="endless", line=max(by_line, key=by_line.__getitem__))

    def watched(self, own_copy: Program | None = None) -> Program:
        """A search calls `neighbours` through this, which shows the grader its order."""

        def neighbours(code: object, *more: object, **named: object) -> object:
            text = code[:20] if isinstance(code, str) else "?"
            taken = self.run.taken
            if (not taken or taken[-1] != text) and len(taken) < self.limits["keptCodes"]:
                taken.append(text)
            return (own_copy or self.functions["neighbours"])(code, *more, **named)

        return neighbours

    def load_all(self, parts: list[Json]) -> None:
        for part in parts:
            self.load(part["defines"], part["source"], is_in_editor=part["isInEditor"])

    def load(self, defines: str, source: str, *, is_in_editor: bool) -> None:
        file = EDITOR_FILE if is_in_editor else "earlier.py"
        if is_in_editor:
            self.source = source
        tree = ast.parse(source, file)
        if is_in_editor:
            self.trap = first_trap(tree)
            tree = GuardLoops().visit(tree)
        given = {} if defines == "neighbours" else dict.fromkeys(SPELLINGS, self.watched())
        names: Json = {"__name__": "exercise", "__builtins__": self.builtins, **given}
        exec(compile(tree, file, "exec"), names)

        # An earlier answer's own copy is passed over, since it knows nothing of the vault's rules.
        for spelling, watched in given.items():
            if names[spelling] is not watched and callable(names[spelling]):
                names[spelling] = self.watched(names[spelling]) if is_in_editor else watched
        defined = [names[name] for name in NAMES[defines] if callable(names.get(name))]
        if not defined:
            raise Stopped(kind="absent", subject=NAMES[defines][0])
        self.functions[defines] = defined[0]

    def attempt(self, setting: Json, action: Callable[[], object]) -> Json:
        run = self.run = Run(self.limits, setting["rounds"])
        self.builtins["groups"] = setting["groups"]
        outcome: Json
        try:
            with redirect_stdout(run), redirect_stderr(run):
                value = action()
                # A generator, a set or a deque serves as well as a list.
                if isinstance(value, Iterable) and not isinstance(value, str | dict):
                    value = list(islice(value, self.limits["keptCodes"]))
            outcome = {"answer": answer_for(value), "shown": SHORT.repr(value)[:LINE_LENGTH]}
        except Stopped as stop:
            fault = {"line": line_of(stop), **stop.fault}
            outcome = {"answer": "stopped", "shown": "", "fault": fault}
        except BaseException as error:
            outcome = {"answer": "threw", "shown": "", "fault": describe(error, self.source)}
        return outcome | run.record()

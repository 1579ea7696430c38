"""Runs the reader's Python, inside the sandbox. It speaks ../sandbox/protocol.ts, as JSON.

Nothing here cleans up after a program: session.ts puts Python's memory back before the next.
"""

import ast
import builtins
import gc
import io
import os
import random
import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from json import dumps, loads
from math import isfinite
from reprlib import Repr
from types import ModuleType
from typing import Any

from errors import EDITOR_FILE, Fault, describe, first_trap
from meter import COUNTER, Meter, add_counters

Json = dict[str, Any]
ReadersFunction = Callable[..., object]

SPELLINGS = ["neighbours", "neighbors"]
NAMES = {
    "neighbours": SPELLINGS,
    "fewestMoves": ["fewest_moves"],
    "route": ["route"],
    "openLock": ["openLock"],
}
LINE_LENGTH = 200
SHORT = Repr(maxlist=18, maxstring=LINE_LENGTH, maxother=LINE_LENGTH)
# Printing is slow, so an endless loop that prints must be stopped in fewer rounds.
ROUNDS_PER_WRITE = 10

# Imported once, since each program would otherwise have to compile them again.
PRELOADED = ["bisect", "copy", "dataclasses", "heapq", "string", "typing"]
# These reach the worker's JavaScript, whose state would outlast the program.
BRIDGES = {"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "asyncio", "ctypes"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class Absent(Exception):
    """Its argument is the name of the function that the code should have defined."""


class CallLog(io.TextIOBase):
    """What one call prints, and the codes that it takes. It is that call's standard output."""

    def __init__(self, kept: Json, meter: Meter) -> None:
        self.kept = kept
        self.meter = meter
        self.taken: list[str] = []
        self.printed = [""]
        self.lines = 0

    def write(self, text: str) -> int:
        for _ in range(ROUNDS_PER_WRITE):
            self.meter.count()
        if len(self.printed) <= self.kept["lines"]:
            first, *rest = text.split("\n", self.kept["lines"])
            self.printed[-1] = (self.printed[-1] + first)[:LINE_LENGTH]
            self.printed += [line[:LINE_LENGTH] for line in rest]
        self.lines += text.count("\n")
        return len(text)

    def take(self, code: object) -> None:
        text = code[:20] if isinstance(code, str) else "?"
        if (not self.taken or self.taken[-1] != text) and len(self.taken) < self.kept["codes"]:
            self.taken.append(text)

    def record(self) -> Json:
        lines = self.printed if self.printed[-1] else self.printed[:-1]
        printed = lines[: self.kept["lines"]]
        dropped = max(0, self.lines - len(printed))
        return {"taken": " ".join(self.taken), "printed": printed, "dropped": dropped}


class EmptyInput(io.TextIOBase):
    """The standard input, which notes whether a program has asked for any."""

    was_read = False

    def read(self, size: int | None = -1) -> str:
        self.was_read = True
        return ""

    readline = read  # type: ignore[assignment]


def answer_for(value: object) -> object:
    if value is None:
        return "nothing"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return {"number": value} if abs(value) < 1e15 and isfinite(value) else "other"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return {"strings": [item[:20] for item in value]}
    return "other"


def function_in(names: Json, defines: str) -> ReadersFunction:
    for name in NAMES[defines]:
        found: object = names.get(name)
        if callable(found):
            return found
    if defines == "openLock" and hasattr(names.get("Solution"), defines):
        # As on LeetCode, each case has an instance of its own.
        return lambda *args: names["Solution"]().openLock(*args)
    raise Absent(NAMES[defines][0])


class Runner:
    def __init__(self, kept: Json) -> None:
        self.kept = kept
        self.log = CallLog(kept, Meter(0, 0))
        self.functions: dict[str, ReadersFunction] = {}
        self.trap: Fault | None = None

    def serve(self, text: str) -> str:
        request = loads(text)
        if "load" in request:
            reply = self.attempt(request, partial(self.load_all, request["load"]))
            return dumps([reply | {"trap": self.trap}])
        replies = []
        for call in request["calls"]:
            replies.append(self.attempt(call, partial(self.functions[call["call"]], *call["args"])))
            if "fault" in replies[-1]:
                break
        return dumps(replies)

    def watched(self, own_copy: ReadersFunction | None = None) -> ReadersFunction:
        """A search calls `neighbours` through this, which shows the grader its order."""

        def neighbours(*args: object, **named: object) -> object:
            self.log.take(args[0] if args else next(iter(named.values()), None))
            return (own_copy or self.functions["neighbours"])(*args, **named)

        return neighbours

    def load_all(self, parts: list[Json]) -> None:
        for part in parts:
            self.load(part)

    def load(self, part: Json) -> None:
        defines = part["defines"]
        file = EDITOR_FILE if part["isInEditor"] else "earlier.py"
        tree = ast.parse(part["source"], file)
        if part["isInEditor"]:
            self.trap = first_trap(tree)
        add_counters(tree)

        # `dataclass` and its like look a class's module up by name.
        module = ModuleType(file.removesuffix(".py"))
        sys.modules[module.__name__] = module
        names = vars(module)
        is_search = defines in ("fewestMoves", "route")
        given = dict.fromkeys(SPELLINGS, self.watched()) if is_search else {}
        names.update(given)
        exec(part.get("prelude", ""), names)
        stdin = sys.stdin = EmptyInput()
        try:
            exec(compile(tree, file, "exec"), names)
        except (Exception, SystemExit) as error:
            # A whole program goes on to read its input, or exits. Only its function is checked.
            has_ended = stdin.was_read or isinstance(error, SystemExit)
            if not (has_ended and any(name in names for name in [*NAMES[defines], "Solution"])):
                raise

        # An earlier answer's own copy is passed over, since it knows nothing of the vault's rules.
        for spelling, watched in given.items():
            if names.get(spelling) is not watched and callable(names.get(spelling)):
                names[spelling] = self.watched(names[spelling]) if part["isInEditor"] else watched
        self.functions[defines] = function_in(names, defines)

    def attempt(self, setting: Json, action: Callable[[], object]) -> Json:
        meter = Meter(**setting["limits"])
        log = self.log = sys.stdout = sys.stderr = CallLog(self.kept, meter)
        vars(builtins).update({COUNTER: meter.count, "groups": setting["groups"]})
        result: Json
        try:
            value = action()
            # A generator, a set or a deque serves as well as a list.
            if isinstance(value, Iterable) and not isinstance(value, str | dict):
                value = list(islice(value, self.kept["codes"]))
            result = {"answer": answer_for(value), "shown": SHORT.repr(value)[:LINE_LENGTH]}
        except Absent as absent:
            fault = {"kind": "absent", "subject": str(absent)}
            result = {"answer": "threw", "shown": "", "fault": fault}
        except BaseException as error:
            result = {"answer": "threw", "shown": "", "fault": describe(error)}
        if meter.is_spent:
            # No line is given: a loop that runs on may be right, and the slip elsewhere.
            result = {"answer": "stopped", "shown": "", "fault": {"kind": "endless"}}
        return result | log.record()


def refuse_changes_to_files(event: str, args: tuple[Any, ...]) -> None:
    """The files live outside Python's memory, so a change to them would reach the next program."""
    is_writing = event == "open" and args[2] & WRITING
    if is_writing or (event.startswith("os.") and event not in ("os.listdir", "os.putenv")):
        raise PermissionError("this exercise cannot change files")


def start(kept: str) -> Callable[[str], str]:
    """Brings Python to the state in which every program begins."""
    for name in PRELOADED:
        __import__(name)
    random.seed(0)
    bridges = [name for name in [*BRIDGES, *sys.modules] if name.split(".")[0] in BRIDGES]
    # Python refuses to import a module that is None.
    sys.modules.update(dict.fromkeys(bridges, None))  # type: ignore[arg-type]
    sys.addaudithook(refuse_changes_to_files)
    gc.collect()
    gc.freeze()
    return Runner(loads(kept)).serve

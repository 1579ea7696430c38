"""Counts the work of one call, and stops it at its limits."""

import ast
import sys
from collections import deque
from collections.abc import Iterator
from itertools import chain, repeat
from queue import Queue
from types import FrameType

# The builtin that counted code calls on each round. It returns True.
COUNTER = "__count_round__"
ROUNDS_BETWEEN_LOOKS = 5000
# A queue is seldom further up the stack than this.
FRAMES_LOOKED_AT = 5
# A long list that is made once, such as a table of every code, is not a runaway.
GROWTHS_OF_A_RUNAWAY = 3


class Stopped(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` lets it pass."""


class Meter:
    def __init__(self, rounds: int, items: int) -> None:
        # It stays so even if the reader's code catches the error.
        self.is_spent = False
        # Iterators count in C. A Python function here would double the time of a check.
        self.count = chain.from_iterable(self.allowances(rounds, items)).__next__

    def allowances(self, rounds: int, items: int) -> Iterator[Iterator[bool]]:
        longest = items
        growths = 0
        for _ in range(rounds // ROUNDS_BETWEEN_LOOKS):
            yield repeat(True, ROUNDS_BETWEEN_LOOKS)
            length = max(lengths_in(sys._getframe(1)), default=0)
            if length > longest:
                longest = length
                growths += 1
            if growths == GROWTHS_OF_A_RUNAWAY:
                break
        self.is_spent = True
        raise Stopped


def lengths_in(frame: FrameType | None) -> Iterator[int]:
    """The length of each list and queue that the innermost functions hold."""
    for _ in range(FRAMES_LOOKED_AT):
        if frame is None:
            return
        for value in frame.f_locals.values():
            if type(value) in (list, deque):
                yield len(value)
            elif isinstance(value, Queue):
                yield value.qsize()
        frame = frame.f_back


def add_counters(tree: ast.Module) -> None:
    """Makes each round of a loop, and each call of a function, call `COUNTER`."""

    def count() -> ast.expr:
        return ast.Call(ast.Name(COUNTER, ast.Load()), [], [])

    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While() | ast.FunctionDef():
                node.body.insert(0, ast.Expr(count()))
            case ast.comprehension():
                node.ifs.insert(0, count())
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [count(), node.body])
    ast.fix_missing_locations(tree)

"""Telling apart steps that have one name and one digest: lambdas, closures and bound methods.

A step's record holds a short mark of its function, and of each value that the function carries. A
mark that differs in a replay proves nothing, since a body may be edited and a closure may hold the
time. But if the mark that one call had now belongs to another, those calls have changed places.
"""

import functools
import types
from collections.abc import Iterator
from itertools import islice
from typing import Any

from retinue.model.ids import short_digest
from retinue.model.objects.classes import name_of
from retinue.model.objects.shapes import SCALARS, Shape, attributes_of, shape_of

Marks = dict[str, str]

FUNCTION = "()"  # The key of the function's own mark.
_MOST_MARKS = 12
_MOST_PARTS = 64  # Of one value, so that a mark costs little however large the value is.
_MOST_OBJECTS = 256


class Identities:
    """Marks the steps of one placement, and notices when two have changed places in a replay."""

    def __init__(self) -> None:
        self._first_marks: dict[int, tuple[Any, str]] = {}
        self._left: dict[tuple[str, str, str], int] = {}  # Marks that their calls no longer have.
        self._arrived: dict[tuple[str, str, str], int] = {}  # Marks that are new to their calls.

    @property
    def has_changed_marks(self) -> bool:
        return bool(self._left)

    def marks_of(self, function: Any, carried: dict[str, Any]) -> Marks:
        marks = bare_marks(function)
        for name, value in islice(carried.items(), _MOST_MARKS):
            if type(value) is not types.CellType:
                marks[name] = self._mark(value)
        return marks

    def _mark(self, value: Any) -> str:
        """A value's mark. An object keeps its first, since steps may change it at any moment."""
        if type(value) in SCALARS:
            return _checksum(value)
        first = self._first_marks.pop(id(value), None)
        mark = _checksum(value) if first is None else first[1]
        self._first_marks[id(value)] = value, mark
        if len(self._first_marks) > _MOST_OBJECTS:
            del self._first_marks[next(iter(self._first_marks))]
        return mark

    def swapped_with(
        self, number: int, call: str, marks: Marks, recorded: Marks | None, *, is_replay: bool
    ) -> tuple[int, int] | None:
        """The operation that a step was recorded as and the one that it is now, if it has moved."""
        if marks == recorded or not (is_replay or self._left):
            return None
        for name, mark in marks.items():
            before = None if recorded is None else recorded.get(name, mark)
            if before == mark:
                continue
            if (call, name, mark) in self._left:
                return self._left[call, name, mark], number
            if before is not None and (call, name, before) in self._arrived:
                return number, self._arrived[call, name, before]
            if before is not None:
                self._left[call, name, before] = number
            if is_replay:
                self._arrived[call, name, mark] = number
        return None


def bare_marks(function: Any) -> Marks:
    return {FUNCTION: _mark_of_function(function)}


def _mark_of_function(function: Any) -> str:
    while isinstance(function, functools.partial):
        function = function.func
    function = getattr(function, "__func__", function)
    if isinstance(function, types.FunctionType):
        return _mark_of_code(function.__code__, function.__module__, function.__qualname__)
    return _short(ascii(getattr(function, "__qualname__", type(function).__name__)))


@functools.lru_cache(maxsize=1024)
def _mark_of_code(code: types.CodeType, module: str, name: str) -> str:
    """A mark of a function's name and bytecode, since all lambdas share a name.

    Its line numbers are left out, so that it may move in its file.
    """
    constants = [each for each in code.co_consts if type(each) in SCALARS]
    return _short(ascii((module, name, code.co_names, code.co_freevars, constants, code.co_code)))


def _checksum(value: Any) -> str:
    try:
        return _short(ascii(list(islice(_parts_of(value), _MOST_PARTS))))
    except (Exception, SystemExit):  # Its own code raised, or another thread is changing it.
        return _short(type(value).__name__)


def _short(text: str) -> str:
    return short_digest(text)[:12]


def _parts_of(value: Any) -> Iterator[Any]:
    """Yield the parts of a value that its checksum covers, breadth first."""
    pending = [value]
    for each in pending:
        kind, shape = type(each), shape_of(type(each))
        if kind is str or kind is bytes:
            yield len(each), each[:500], each[-500:]
        elif kind in SCALARS:
            yield hex(each) if kind is int else each
        elif kind is types.FunctionType:
            yield _mark_of_function(each)
        elif shape is Shape.LEAF:
            yield from _parts_of_leaf(each)
        elif shape is Shape.RECORD:
            yield kind.__qualname__
            pending += islice(attributes_of(each).values(), _MOST_PARTS)
        elif shape is Shape.MAPPING:
            yield len(each)
            pending += (
                part for pair in list(islice(dict.items(each), _MOST_PARTS)) for part in pair
            )
        elif shape is Shape.SET:
            yield sorted(map(ascii, each)) if len(each) <= _MOST_PARTS else len(each)
        elif shape is not Shape.SECRET:
            yield len(each)
            pending += list(islice(each, _MOST_PARTS))


def _parts_of_leaf(value: Any) -> Iterator[Any]:
    kind: type = type(value)
    if isinstance(value, type):
        yield name_of(value)
    elif _is_value(value):
        yield str(value)[:500]
    else:  # A client, perhaps. Its settings tell it from another.
        yield kind.__qualname__
        for each in islice(attributes_of(value).values(), _MOST_PARTS):
            if type(each) in SCALARS or _is_value(each):
                yield str(each)[:500]


def _is_value(value: Any) -> bool:
    """Whether it is told from another by what it holds, as a path or a date is."""
    kind: Any = type(value)
    return shape_of(kind) is Shape.LEAF and kind.__hash__ not in (None, object.__hash__)

"""The objects that live outside a turn. What a step does to them is not journaled."""

import contextlib
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import Any

from retinue.model.objects.shapes import SCALARS, Shape, contents_of, shape_of

_PRIVATE_DEPTH = 3
_PRIVATE_WIDTH = 100
_MIN_SECRET_CHARS = 8  # Python shares shorter strings between values that have nothing in common.


class Outside:
    """The objects that a turn did not make: globals, the lifespan's value and `ctx.config`.

    `private` names the last two, of which no part is ever stored.
    """

    def __init__(self, agent_function: Any, private: dict[str, Any]) -> None:
        self._private_roots = private
        self._shared: dict[int, Any] = {}
        self._namespaces: set[int] = set()
        self.add_globals_of(agent_function)
        for cell in getattr(agent_function, "__closure__", None) or ():
            with contextlib.suppress(ValueError):  # It has no value yet.
                self._share([cell, cell.cell_contents])

    def add_globals_of(self, function: Any) -> None:
        namespace = getattr(function, "__globals__", None)
        if namespace is not None and id(namespace) not in self._namespaces:
            self._namespaces.add(id(namespace))
            self._share(list(namespace.values()))

    def _share(self, values: Iterable[Any]) -> None:
        self._shared.update((id(each), each) for each in values)

    def __contains__(self, value: Any) -> bool:
        return id(value) in self._shared or id(value) in self._private

    def is_private(self, value: Any) -> bool:
        """Whether this part of an exception must not be stored.

        Text always may be, since the exception's message is stored anyway.
        """
        return id(value) in self._private and type(value) is not str

    def private_name(self, value: Any) -> str | None:
        """Where a private value is, which is all that may be stored of it."""
        found = self._private.get(id(value))
        return None if found is None else found[0]

    def private_value(self, name: str) -> Any:
        return dict(self._private.values())[name]

    @cached_property
    def _private(self) -> dict[int, tuple[str, Any]]:
        found: dict[int, tuple[str, Any]] = {}
        level = list(self._private_roots.items())
        for _ in range(_PRIVATE_DEPTH + 1):
            level = [(name, each) for name, each in level if _may_be_private(each)]
            found.update({id(each): (name, each) for name, each in reversed(level)} | found)
            parts = (part for name, each in level for part in _parts_of(name, each))
            level = list(islice(parts, _PRIVATE_WIDTH))
        return found


def _may_be_private(value: Any) -> bool:
    if type(value) in (str, bytes):
        return len(value) >= _MIN_SECRET_CHARS
    return type(value) not in SCALARS and not (type(value) is tuple and not value)


def _parts_of(name: str, value: Any) -> Iterable[tuple[str, Any]]:
    shape = shape_of(type(value))
    if shape is Shape.RECORD:
        return [(f"{name}.{n}", each) for n, each in contents_of(value).attributes.items()]
    if shape is Shape.MAPPING:
        items = list(islice(dict.items(value), _PRIVATE_WIDTH))
        return [(f"{name}[{key!r}]", each) for key, each in items if type(key) is str]
    return ()

"""The objects that a turn's running steps can reach, each with a copy of its journaled contents.

A replay builds the same table at the same moments. So an object's address, which says where it was
first found, names it in both.
"""

import contextlib
import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from retinue.actors.changes import captures
from retinue.actors.changes.outside import Outside
from retinue.model.digest import canonical
from retinue.model.objects.shapes import (
    SCALARS,
    Contents,
    Shape,
    contents_of,
    native_base,
    shape_of,
)

_MAX_PROBED_BYTES = 4 << 20
# What a library's object has if it is data that can change: an array, a table, a buffer.
_SIGNS_OF_DATA = ("__setitem__", "getvalue", "getstate")


class TooMany(Exception):
    """An object has more parts than may be watched."""


class Watched:
    __slots__ = ("address", "checksum", "contents", "holders", "holds", "value")

    def __init__(self, value: Any, address: str, contents: Contents) -> None:
        self.value = value
        self.address = address
        self.contents = contents
        self.checksum: int | None = None  # For an object whose changes can be seen but not stored.
        self.holders = 0
        self.holds: list[Watched] = []  # What changes have put in it. They stay as long as it does.

    @property
    def name(self) -> str:
        return self.address.partition(":")[2]


class WatchedObjects:
    def __init__(self, outside: Outside) -> None:
        self._outside = outside
        self.by_id: dict[int, Watched] = {}
        self.by_address: dict[str, Watched] = {}

    def hold(
        self,
        address: str,
        value: Any,
        most: float = float("inf"),
        read: Callable[[Any], Contents] = contents_of,
    ) -> list[Watched]:
        """Watch all that `value` reaches. Raises `TooMany` if that is over `most` new parts."""
        held: dict[int, Watched] = {}
        pending, functions = [(address, value)], set[int]()
        while pending:
            address, value = pending.pop()
            if id(value) in held or id(value) in functions:
                continue
            if issubclass(type(value), captures.CALLABLES):
                functions.add(id(value))
                pending += self._inside(address, captures.captured_by(value))
                continue
            if (watched := self.by_id.get(id(value))) is None:
                if (most := most - _width_of(value)) < 0:
                    self.release(held.values())
                    raise TooMany
                if (watched := self._add(address, value, read)) is None:
                    continue
            watched.holders += 1
            held[id(value)] = watched
            pending += self._parts_of(watched)
        return list(held.values())

    def _add(self, address: str, value: Any, read: Callable[[Any], Contents]) -> Watched | None:
        if shape_of(type(value)) not in (Shape.LEAF, Shape.SECRET):
            watched = Watched(value, address, read(value))
        elif (checksum := checksum_of(value)) is not None:
            watched = Watched(value, address, Contents(None, {}))
            watched.checksum = checksum
        else:
            return None
        self.by_id[id(value)] = self.by_address[address] = watched
        return watched

    def _parts_of(self, watched: Watched) -> list[tuple[str, Any]]:
        (items, attributes), address = watched.contents, watched.address
        parts = self._inside(address, attributes) if attributes else []
        if isinstance(items, dict | list) and not _has_only_scalars(items):
            pairs = items.items() if isinstance(items, dict) else enumerate(items)
            parts += [
                (f"{address}[{key if type(key) is int else canonical(key)}]", each)
                for key, each in pairs
                if self.may_change(each)
            ]
        return parts

    def _inside(self, address: str, parts: dict[str, Any]) -> list[tuple[str, Any]]:
        return [(f"{address}.{n}", each) for n, each in parts.items() if self.may_change(each)]

    def may_change(self, value: Any) -> bool:
        return type(value) not in SCALARS and value not in self._outside

    def release(self, held: Iterable[Watched]) -> None:
        pending = list(held)
        while pending:
            watched = pending.pop()
            watched.holders -= 1
            if not watched.holders:
                del self.by_id[id(watched.value)]
                if self.by_address.get(watched.address) is watched:
                    del self.by_address[watched.address]
                pending += watched.holds

    def clear(self) -> None:
        """Stop watching everything. Nothing else releases objects that hold each other."""
        self.by_id.clear()
        self.by_address.clear()


def with_holds(held: Iterable[Watched]) -> Iterator[Watched]:
    """Yield these objects, and all that changes have put in them since, each once."""
    pending, seen = list(held), set[Watched]()
    for watched in pending:
        if watched not in seen:
            seen.add(watched)
            yield watched
            pending += watched.holds


def _has_only_scalars(items: Any) -> bool:
    return SCALARS.issuperset(map(type, items.values() if isinstance(items, dict) else items))


def _width_of(value: Any) -> int:
    if shape_of(type(value)) in (Shape.RECORD, Shape.LEAF, Shape.SECRET):
        return 4
    length: int = native_base(type(value)).__len__(value)
    return 4 + length


class _Checksum:
    def __init__(self) -> None:
        self.value = self.size = 0

    def write(self, data: Any) -> None:
        self.size += memoryview(data).nbytes
        if self.size > _MAX_PROBED_BYTES:
            raise TooMany
        self.value = zlib.crc32(data, self.value)


def checksum_of(value: Any) -> int | None:
    """A checksum of an opaque value that holds data, or None if it is too large or is not one."""
    if any(hasattr(type(value), sign) for sign in _SIGNS_OF_DATA):
        with contextlib.suppress(Exception):
            pickler = pickle.Pickler(checksum := _Checksum(), protocol=5)
            pickler.fast = True  # With a memo, the bytes would depend on reference counts.
            pickler.dump(value)
            return checksum.value
    return None

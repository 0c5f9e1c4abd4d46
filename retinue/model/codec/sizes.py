"""The limits on a payload. A value is measured before it is encoded, so a huge one costs little."""

import dataclasses
import functools
from collections.abc import Iterator
from typing import Any

import pydantic

from retinue.model.errors import InvalidPayload
from retinue.model.objects.shapes import SCALARS, Shape, attributes_of, set_attribute, shape_of

MAX_NESTING = 200


class TooLarge(Exception):
    """A value's JSON would be past the limit."""


def too_large(what: str, limit: int) -> InvalidPayload:
    return InvalidPayload(
        f"{what} is larger than the limit of {limit:,} bytes. Pass a reference to the data "
        "instead, or raise Limits.max_payload_bytes.",
        "payload_too_large",
    )


def check_size(text: str, *, what: str, limit: int) -> None:
    if is_too_large(text, limit):
        raise too_large(what, limit)


def is_too_large(text: str, limit: int) -> bool:
    if len(text) * 4 <= limit:
        return False
    return len(text) > limit or len(text.encode("utf-8", "surrogatepass")) > limit


class ReadAhead(Iterator[Any]):
    """In place of an iterator that has been measured. Its items can be looked at again."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items
        self._unread = iter(items)

    def __next__(self) -> Any:
        return next(self._unread)


def measured(value: Any, limit: int) -> Any:
    """The value, with its iterators read ahead. Raises `TooLarge` if it cannot fit the limit."""
    return _Measure(limit).of(value, 0)


class _Measure:
    """Counts no more than the JSON will have, so it refuses nothing that would fit."""

    def __init__(self, limit: int) -> None:
        self._room = limit
        self._sizes: dict[int, tuple[Any, int]] = {}  # What is met again is not walked again.

    def _spend(self, chars: int) -> None:
        self._room -= chars
        if self._room < 0:
            raise TooLarge

    def of(self, value: Any, depth: int) -> Any:
        kind: type = type(value)
        shape = shape_of(kind)
        if shape is Shape.LEAF or shape is Shape.SECRET:
            return self._of_leaf(value, depth)
        if (known := self._sizes.get(id(value))) is not None:
            self._spend(known[1])
        elif depth <= MAX_NESTING:  # The encoder refuses what is deeper, and any cycle.
            room, given = self._room, value
            self._sizes[id(given)] = given, 1
            value = self._of_parts(given, shape, depth + 1)
            self._sizes[id(given)] = given, room - self._room
        return value

    def _of_leaf(self, value: Any, depth: int) -> Any:
        if isinstance(value, Iterator):
            return self._read_ahead(value, depth)
        self._spend(1 + len(value) if isinstance(value, str | bytes | bytearray | range) else 1)
        return value

    def _read_ahead(self, iterator: Iterator[Any], depth: int) -> Iterator[Any]:
        items = []
        for each in iterator:
            if type(each) is int:  # An endless count would otherwise fill memory first.
                self._spend(2 + each.bit_length() // 4)
                items.append(each)
            else:
                self._spend(1)
                items.append(self.of(each, depth + 1))
        return ReadAhead(items)

    def _of_parts(self, value: Any, shape: Shape, depth: int) -> Any:
        if shape is Shape.RECORD:
            if isinstance(value, Iterator):
                return self._read_ahead(value, depth)
            attributes = attributes_of(value)
            names = [name for name in _dumped_fields(value.__class__) if name in attributes]
            for index, read in self._of_items([attributes[name] for name in names], depth):
                set_attribute(value, names[index], read)
        elif shape is Shape.MAPPING:
            keys, items = list(value), list(value.values())
            self._of_items(keys, depth)
            for index, read in self._of_items(items, depth):
                value[keys[index]] = read
        elif reads := self._of_items(items := list(value), depth):
            for index, read in reads:
                items[index] = read
            return tuple(items) if shape is Shape.TUPLE else items
        return value

    def _of_items(self, items: list[Any], depth: int) -> list[tuple[int, Any]]:
        """Returns those that must be replaced, since they were or held iterators."""
        chars, reads = 1 + len(items), []
        for index, each in enumerate(items):
            kind = type(each)
            if kind is str:
                chars += len(each)
            elif kind not in SCALARS and (read := self.of(each, depth)) is not each:
                reads.append((index, read))
        self._spend(chars)
        return reads


@functools.lru_cache(maxsize=1024)
def _dumped_fields(kind: Any) -> tuple[str, ...]:
    """The fields that go into the JSON as they are. A serialiser may make one smaller."""
    decorators = getattr(kind, "__pydantic_decorators__", None)
    if decorators is not None and (decorators.field_serializers or decorators.model_serializers):
        return ()
    if (fields := getattr(kind, "__pydantic_fields__", None)) is not None:
        return tuple(name for name, each in fields.items() if _is_dumped_whole(each))
    return tuple(f.name for f in dataclasses.fields(kind)) if dataclasses.is_dataclass(kind) else ()


def _is_dumped_whole(field: Any) -> bool:
    serialisers = pydantic.PlainSerializer | pydantic.WrapSerializer
    is_left_out = field.exclude or getattr(field, "exclude_if", None)
    return not (is_left_out or any(isinstance(each, serialisers) for each in field.metadata))

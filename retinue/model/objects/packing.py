"""Any value as plain JSON data that keeps its classes, and back.

A scalar stands for itself. A container or a record is `{"class", "items", "attributes"}`, without
the keys that it does not need. One that is met twice gets a `"number"`, and is then `{"again": n}`.
"""

import dataclasses
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

import pydantic

from retinue.model.objects import lost
from retinue.model.objects.classes import find_class, name_of
from retinue.model.objects.leaves import Unstorable, is_same_leaf, pack_leaf, unpack_leaf
from retinue.model.objects.shapes import (
    SCALARS,
    Contents,
    Shape,
    attributes_of,
    contents_of,
    native_base,
    set_attribute,
    shape_of,
)

_MAX_DEPTH = 200
_CHARS_PER_PART = 8  # A part's share of the brackets, commas and keys.


class Packer:
    """Packs values until they have about `max_chars` of JSON together.

    `refer` may give JSON data to store in a value's place, which `Unpacker` gets back to resolve.
    """

    def __init__(
        self,
        max_chars: int,
        refer: Callable[[Any], Any] = lambda value: None,
        contents: Callable[[Any], Contents] = contents_of,
    ) -> None:
        self.lost_secrets: list[str] = []
        self._max_chars = self._room = max_chars
        self._refer = refer
        self._contents = contents
        self._met: dict[int, tuple[Any, dict[str, Any]]] = {}
        self._numbers = 0

    def pack(self, value: Any, field: str) -> Any:
        """Raises `Unstorable`, and is then as it was. `field` names the value in messages."""
        room, met = self._room, len(self._met)
        try:
            return self._pack(value, field, 0)
        except Exception as error:
            self._room = room
            while len(self._met) > met:
                self._met.popitem()
            if isinstance(error, Unstorable):
                raise
            raise Unstorable(f"reading it raised {type(error).__name__}") from None

    def _spend(self, chars: int) -> None:
        self._room -= chars
        if self._room < 0:
            raise Unstorable(f"it is past the limit of {self._max_chars:,} bytes")

    def _pack(self, value: Any, field: str, depth: int) -> Any:
        kind: type = type(value)
        if (reference := self._refer(value)) is not None:
            return {"reference": reference}
        is_text = kind is str or kind is bytes or kind is bytearray
        self._spend(_CHARS_PER_PART + len(value) if is_text else 2)
        if kind in SCALARS:
            return value
        shape = shape_of(kind)
        if shape is Shape.LEAF:
            self._spend(4 * _CHARS_PER_PART)
            return pack_leaf(value)
        if shape is Shape.SECRET:
            if lost.field_of(value) is None:
                self.lost_secrets.append(field)
            return {"secret": name_of(kind), "field": lost.field_of(value) or field}
        if (met := self._met.get(id(value))) is not None:
            self._numbers += 1
            return {"again": met[1].setdefault("number", self._numbers)}
        if depth > _MAX_DEPTH:
            raise Unstorable(f"it is nested more than {_MAX_DEPTH} levels deep")
        return self._pack_parts(value, shape, field, depth + 1)

    def _pack_parts(self, value: Any, shape: Shape, field: str, depth: int) -> dict[str, Any]:
        kind: type = type(value)
        packed: dict[str, Any] = {} if kind is list else {"class": name_of(kind)}
        if not isinstance(value, tuple | frozenset):  # Those cannot be made before their items.
            self._met[id(value)] = value, packed
        self._spend(_CHARS_PER_PART + len(packed.get("class", "")))
        items, attributes = self._contents(value)
        if shape is Shape.MAPPING:
            packed["items"] = [
                [self._pack(key, field, depth), self._pack(each, item_of(field, key), depth)]
                for key, each in items.items()
            ]
        elif items is not None:
            packed["items"] = [self._pack(each, f"{field}[...]", depth) for each in items]
        if isinstance(value, deque):
            packed["maxlen"] = value.maxlen
        if attributes:
            self._spend(sum(map(len, attributes)))
            packed["attributes"] = {
                name: self._pack(each, f"{kind.__name__}.{name}", depth)
                for name, each in attributes.items()
            }
        return packed


def item_of(field: str, key: Any) -> str:
    """How a message names one item of `field`."""
    return f"{field}[{key!r:.40}]" if type(key) in SCALARS else f"{field}[...]"


class Unpacker:
    """Makes again what one `Packer` packed. Give it the values in the same order."""

    def __init__(
        self, among: Iterable[type] = (), resolve: Callable[[Any], Any] = lambda reference: None
    ) -> None:
        self._among = among
        self._resolve = resolve
        self._classes: dict[str, Any] = {}
        self._numbered: dict[int, Any] = {}

    def unpack(self, packed: Any) -> Any:
        match packed:
            case {"reference": reference}:
                return self._resolve(reference)
            case {"again": number}:
                return self._numbered[number]
            case {"secret": name, "field": field}:
                return lost.lost_secret(self._find(name), field)
            case {"class": name}:
                return self._unpack_parts(self._find(name), packed)
            case {"items": _}:
                return self._unpack_parts(list, packed)
            case dict():
                return unpack_leaf(packed, self._find)
        return packed

    def _find(self, name: str) -> Any:
        if name not in self._classes:
            self._classes[name] = find_class(name, self._among)
        return self._classes[name]

    def _unpack_parts(self, kind: type, packed: dict[str, Any]) -> Any:
        base, items = native_base(kind), packed.get("items", ())
        if issubclass(kind, tuple | frozenset):
            value = base.__new__(kind, [self.unpack(each) for each in items])
        else:
            value = base.__new__(kind)
            if "number" in packed:
                self._numbered[packed["number"]] = value
            self._fill(value, base, packed)
        for name, each in packed.get("attributes", {}).items():
            set_attribute(value, name, self.unpack(each))
        if shape_of(kind) is Shape.RECORD:
            _add_new_fields(value)
        return value

    def _fill(self, value: Any, base: Any, packed: dict[str, Any]) -> None:
        items = packed.get("items", ())
        if isinstance(value, dict):
            for key, each in items:
                type(value).__setitem__(value, self.unpack(key), self.unpack(each))
        elif isinstance(value, deque):
            deque.__init__(value, map(self.unpack, items), packed["maxlen"])
        elif isinstance(value, list | set):
            base.__init__(value, map(self.unpack, items))


def _add_new_fields(value: Any) -> None:
    """Its class may have gained fields since it was stored. They get their defaults."""
    has = attributes_of(value)
    if isinstance(value, pydantic.BaseModel):
        for name, info in type(value).model_fields.items():
            if name not in has and info.is_required():
                raise ValueError(f"{type(value).__name__} now needs the field {name!r}")
            if name not in has:
                default = info.get_default(call_default_factory=True, validated_data=has)
                set_attribute(value, name, default)
    elif dataclasses.is_dataclass(value):
        for each in dataclasses.fields(value):
            if each.name in has or not each.init:
                continue
            if each.default_factory is not dataclasses.MISSING:
                set_attribute(value, each.name, each.default_factory())
            elif each.default is not dataclasses.MISSING:
                set_attribute(value, each.name, each.default)
            else:
                raise ValueError(f"{type(value).__name__} now needs the field {each.name!r}")


def is_same(one: Any, other: Any, _comparing: set[tuple[int, int]] | None = None) -> bool:
    """Whether two values are alike at every depth, in their classes too."""
    kind: type = type(one)
    if one is other:
        return True
    if kind is not type(other):
        return False
    shape = shape_of(kind)
    if shape is Shape.LEAF or shape is Shape.SECRET:
        return is_same_leaf(one, other)
    comparing = set() if _comparing is None else _comparing
    if (id(one), id(other)) in comparing:
        return True
    comparing.add((id(one), id(other)))
    (items, attributes), (other_items, other_attributes) = contents_of(one), contents_of(other)
    if attributes.keys() != other_attributes.keys() or len(items or ()) != len(other_items or ()):
        return False
    pairs = [(each, other_attributes[name]) for name, each in attributes.items()]
    if shape is Shape.SET:
        twins = {each: each for each in other_items}
        pairs += [(each, twins.get(each, twins)) for each in items]
    elif items:
        pairs += zip(items, other_items, strict=True)
        if shape is Shape.MAPPING:
            pairs += zip(items.values(), other_items.values(), strict=True)
    return all(is_same(each, twin, comparing) for each, twin in pairs)

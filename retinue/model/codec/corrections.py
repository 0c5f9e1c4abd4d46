"""Corrections: what must be done to a value that was read from JSON, to make it the one sent.

The sender decodes its own JSON, and compares. A correction is a dict with some of these keys:

    to          the whole value, packed. `why` says if it is "hidden" in JSON, or of another "type"
    zone        a time's zone and fold
    secret      the name of a secret that was left behind
    items       pairs of a key or position, and that item's correction
    iterated    the correction of the list of an iterator's items
    order       a dict's keys, in their order
    attributes  a correction for each of these attributes
    drop        attributes that the value did not have
    unset, set  how a model's `model_fields_set` differs
"""

import dataclasses
import datetime as dt
import functools
import inspect
from collections.abc import Iterable, Iterator
from typing import Any

import pydantic

from retinue.model.codec.hints import Hint, hints_of
from retinue.model.codec.sizes import ReadAhead
from retinue.model.objects import lost
from retinue.model.objects.leaves import Unstorable, is_same_leaf, pack_zone, unpack_zone
from retinue.model.objects.packing import Packer, Unpacker, is_same, item_of
from retinue.model.objects.shapes import (
    SCALARS,
    Shape,
    attributes_of,
    delete_attribute,
    set_attribute,
    shape_of,
)
from retinue.model.warnings import warn_once

Correction = dict[str, Any]

_FIELDS_SET = "__pydantic_fields_set__"
_IDENTITY = vars(object)["__eq__"]
_PRIVATE = "__pydantic_private__"


class Comparison:
    """Finds the correction of one value. Raises `Unstorable` if that cannot be put right."""

    def __init__(self, max_chars: int) -> None:
        self.lost_secrets: list[str] = []
        self._packer = Packer(max_chars, self._refer)
        self._owners: dict[int, int] = {}  # The records that it is inside, with their depths.

    def _refer(self, value: Any) -> int | None:
        return self._owners.get(id(value))  # As a child that points back at its parent.

    def whole(self, sent: Any, field: str) -> Correction:
        return {"to": self._packer.pack(sent, field)}

    def of(self, sent: Any, got: Any, hint: Hint, field: str) -> Correction | None:
        kind: type = type(sent)
        if _is_plainly_same(sent, got):
            return None
        shape = shape_of(kind)
        if shape is Shape.SECRET:
            return self._of_secret(sent, got, field)
        if hint.is_untyped:
            return self._of_untyped(sent, got, field)
        if isinstance(sent, Iterator):
            is_known = isinstance(sent, ReadAhead) and isinstance(got, Iterator)
            found = is_known and self._of_sequence(vars(sent)["items"], list(got), hint, field)
            return {"iterated": found} if found else None
        if kind is not type(got):
            if not hint.admits(sent):
                return None  # It was converted to its annotated type, as an int is to a float.
            if not (type(got) in hint.classes and _is_unnamed_subclass(sent, got, hint)):
                return {**self.whole(sent, field), "why": "type"}
        if shape is Shape.RECORD:
            return self._of_record(sent, got)
        if shape is Shape.MAPPING:
            return self._of_mapping(sent, got, hint, field)
        if shape is Shape.SET:
            is_plain = hint.item(sent, None).is_untyped or is_same(set(sent), set(got))
            return None if is_plain else self.whole(sent, field)
        if shape is Shape.LEAF:
            return self._of_leaf(sent, got, field)
        return self._of_sequence(sent, got, hint, field)

    def _of_secret(self, sent: Any, got: Any, field: str) -> Correction | None:
        if lost.field_of(sent) is None:
            # Its serialiser may give it away, or a default may supply it again.
            if is_same_leaf(sent, got) or (type(got) is str and got != lost.STARS):
                return None
            self.lost_secrets.append(field)
        if (type(got) is str and got == lost.STARS) or shape_of(type(got)) is Shape.SECRET:
            return {"secret": lost.field_of(sent) or field}
        return self.whole(sent, field)

    def _of_untyped(self, sent: Any, got: Any, field: str) -> Correction | None:
        """It is plain JSON by design. Only a secret in it, or a value that is gone, counts."""
        shape, parts = shape_of(type(sent)), list[tuple[Any, Any, str]]()
        if shape is Shape.RECORD and isinstance(got, dict):
            held = attributes_of(sent)
            owner = type(sent).__name__
            parts = [(n, held[n], f"{owner}.{n}") for n in held if n in got]
        elif shape is Shape.MAPPING and isinstance(got, dict) and len(sent) == len(got):
            pairs = zip(got, sent.values(), strict=True)
            parts = [(key, each, item_of(field, key)) for key, each in pairs]
        elif isinstance(sent, list | tuple) and isinstance(got, list) and len(sent) == len(got):
            parts = [(index, each, f"{field}[{index}]") for index, each in enumerate(sent)]
        elif type(sent) in SCALARS and not is_same_leaf(sent, got):
            return self.whole(sent, field)
        return _items([key, self.of(each, got[key], _UNTYPED, name)] for key, each, name in parts)

    def _of_leaf(self, sent: Any, got: Any, field: str) -> Correction | None:
        if is_same_leaf(sent, got):
            return None
        if isinstance(sent, dt.datetime | dt.time):
            correction = {"zone": [pack_zone(sent), sent.fold]}
            rezoned = _rezoned(got, *correction["zone"])
            if rezoned.isoformat() == type(got).isoformat(sent):
                return None if is_same_leaf(rezoned, got) else correction
        elif type(sent) is not type(got) and sent == got:
            return None
        elif inspect.getattr_static(sent, "__eq__") is _IDENTITY and not _can_pack(sent):
            return None  # Its own serialiser is all that knows what it holds.
        return self.whole(sent, field)

    def _of_sequence(self, sent: Any, got: Any, hint: Hint, field: str) -> Correction | None:
        if len(sent) != len(got) or getattr(sent, "maxlen", None) != getattr(got, "maxlen", None):
            return self.whole(sent, field)
        return _items(
            [index, self.of(each, twin, hint.item(got, index), f"{field}[{index}]")]
            for index, (each, twin) in enumerate(zip(sent, got, strict=True))
            if not _is_plainly_same(each, twin)
        )

    def _of_mapping(self, sent: Any, got: Any, hint: Hint, field: str) -> Correction | None:
        is_by_name = sent.keys() == got.keys() and all(type(key) is str for key in sent)
        if not is_by_name and not self._has_same_keys(sent, got, hint.keys, field):
            return self.whole(sent, field)
        corrections = []
        for position, (key, twin) in enumerate(zip(sent, sent if is_by_name else got, strict=True)):
            found = self.of(sent[key], got[twin], hint.item(got, key), item_of(field, key))
            corrections.append([twin if type(twin) is str else position, found])
        correction = _items(corrections) or {}
        if is_by_name and list(sent) != list(got):
            correction["order"] = list(sent)
        return correction or None

    def _has_same_keys(self, sent: Any, got: Any, hint: Hint, field: str) -> bool:
        if len(sent) != len(got):
            return False
        pairs = zip(sent, got, strict=True)
        return hint.is_untyped or not any(self.of(key, twin, hint, field) for key, twin in pairs)

    def _of_record(self, sent: Any, got: Any) -> Correction | None:
        held, read = attributes_of(sent), attributes_of(got)
        if type(sent) is not type(got):
            held = _as_base(sent, got, held, read)
        correction = _of_fields_set(held.pop(_FIELDS_SET, set()), read.pop(_FIELDS_SET, set()))
        self._owners[id(sent)] = len(self._owners)
        try:
            kind: type = type(got)
            pinned = _fields_outside_init(kind)
            found = {
                name: self._of_attribute(kind, name, held, read)
                for name, each in held.items()
                if name in pinned or not _is_plainly_same(each, read.get(name, self))
            }
        finally:
            del self._owners[id(sent)]
        if changed := {name: each for name, each in found.items() if each is not None}:
            correction["attributes"] = changed
        if extra := [name for name in read if name not in held and not _is_cached(type(got), name)]:
            correction["drop"] = extra
        return correction or None

    def _of_attribute(
        self, kind: type, name: str, held: dict[str, Any], read: dict[str, Any]
    ) -> Correction | None:
        sent, hint = held[name], hints_of(kind).get(name)
        if hint is not None and name in read:
            return self.of(sent, read[name], hint, f"{kind.__name__}.{name}")
        if name == _PRIVATE and sent and read.get(name) is not None:
            found = ([key, self._of_attribute(kind, key, sent, read[name])] for key in sent)
            return _items(found)
        if _is_cached(kind, name) or name == "__orig_class__":
            return None
        # What `__post_init__` gives a field today, such as the date, it may not give tomorrow.
        is_computed = name in _fields_outside_init(kind)
        if name in read and is_same(sent, read[name]) and not is_computed:
            return None
        field = f"{kind.__name__}.{name}"
        try:
            return {**self.whole(sent, field), "why": "hidden"}
        except Unstorable as why:
            if type(read.get(name)) is not type(sent) or shape_of(type(sent)) is not Shape.LEAF:
                warn_once(
                    (kind, name),
                    f"{field} is not stored, since {why}. It arrives as in a new {kind.__name__}.",
                )
            return None


_UNTYPED = Hint([Any])


def _is_plainly_same(sent: Any, got: Any) -> bool:
    return sent is got or (type(sent) is type(got) and type(sent) in (str, int) and sent == got)


def _items(found: Iterable[list[Any]]) -> Correction | None:
    items = [pair for pair in found if pair[1] is not None]
    return {"items": items} if items else None


def _can_pack(value: Any) -> bool:
    try:
        Packer(1 << 20).pack(value, "")
    except Unstorable:
        return False
    return True


def _is_unnamed_subclass(sent: Any, got: Any, hint: Hint) -> bool:
    return isinstance(sent, type(got)) and type(sent) not in hint.classes


def _as_base(sent: Any, got: Any, held: dict[str, Any], read: dict[str, Any]) -> dict[str, Any]:
    """The attributes of a subclass's instance that its annotated base has too."""
    own, base = type(sent).__name__, type(got).__name__
    if extra := [name for name in held if name not in read and not _is_cached(type(sent), name)]:
        warn_once(
            (type(sent), type(got)),
            f"A {own} was sent where the annotation says {base}, so it arrives as a {base}, "
            f"without {', '.join(extra)}. To keep it whole, annotate it as `{base} | {own}`.",
        )
    kept = {name: each for name, each in held.items() if name in read}
    if _FIELDS_SET in kept:
        kept[_FIELDS_SET] = kept[_FIELDS_SET].difference(extra)
    return kept


def _of_fields_set(sent: set[str], got: set[str]) -> Correction:
    if sent == got:
        return {}
    differences = {"unset": sorted(got - sent), "set": sorted(sent - got)}
    return {key: names for key, names in differences.items() if names}


def _is_cached(kind: type, name: str) -> bool:
    return any(isinstance(vars(each).get(name), functools.cached_property) for each in kind.__mro__)


@functools.lru_cache(maxsize=1024)
def _fields_outside_init(kind: type) -> frozenset[str]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return frozenset(each.name for each in fields if not each.init)


def _rezoned(time: Any, zone: Any, fold: int) -> Any:
    return time.replace(tzinfo=unpack_zone(zone), fold=fold)


class Corrector:
    """Applies the correction of one value. `among` are the classes that its annotation names."""

    def __init__(self, among: Iterable[type]) -> None:
        self._owners: list[Any] = []
        self._unpacker = Unpacker(among, self._owners.__getitem__)

    def apply(self, value: Any, correction: Correction) -> Any:
        match correction:
            case {"to": packed}:
                return self._unpacker.unpack(packed)
            case {"zone": [zone, fold]}:
                return _rezoned(value, zone, fold)
            case {"secret": field}:
                is_typed = shape_of(type(value)) is Shape.SECRET
                if not is_typed and value != lost.STARS:
                    raise ValueError(f"{field} is no secret")
                return lost.lost_secret(type(value) if is_typed else pydantic.SecretStr, field)
            case {"iterated": of_items}:
                return iter(self.apply(list(value), of_items))
            case {"items": _} | {"order": _}:
                return self._apply_to_items(value, correction)
        self._apply_to_record(value, correction)
        return value

    def _apply_to_items(self, value: Any, correction: Correction) -> Any:
        items = list(value) if isinstance(value, tuple) else value
        keys = list(value) if isinstance(value, dict) else None
        for place, each in correction.get("items", ()):
            key = keys[place] if keys is not None and isinstance(place, int) else place
            items[key] = self.apply(None if "to" in each else items[key], each)
        for key in correction.get("order", ()):
            items[key] = items.pop(key)
        return tuple.__new__(type(value), items) if isinstance(value, tuple) else value

    def _apply_to_record(self, value: Any, correction: Correction) -> None:
        held = attributes_of(value)
        self._owners.append(value)
        for name, each in correction.get("attributes", {}).items():
            set_attribute(value, name, self.apply(None if "to" in each else held[name], each))
        self._owners.pop()
        for name in correction.get("drop", ()):
            delete_attribute(value, name)
        if _FIELDS_SET in held:
            names = held[_FIELDS_SET].difference(correction.get("unset", ()))
            set_attribute(value, _FIELDS_SET, names.union(correction.get("set", ())))


def without_values(correction: Correction, dropped: list[str]) -> Correction:
    """The part of it that neither shows nor sets a value: all that a scoped token may get or give.

    `dropped` gets the `why` of each value that is left out.
    """
    if "to" in correction:
        dropped.append(correction.get("why", "value"))
        return {}
    kept = {key: each for key, each in correction.items() if key != "drop"}
    if "iterated" in kept:
        kept["iterated"] = without_values(kept["iterated"], dropped)
    if "items" in kept:
        items = ([key, without_values(each, dropped)] for key, each in kept["items"])
        kept["items"] = [pair for pair in items if pair[1]]
    if "attributes" in kept:
        found = ((name, without_values(each, dropped)) for name, each in kept["attributes"].items())
        kept["attributes"] = {name: each for name, each in found if each}
    return kept

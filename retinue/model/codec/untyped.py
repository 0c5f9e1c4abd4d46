"""Finding what a value loses in the places that its annotation gives no type."""

from itertools import islice
from typing import Any

from retinue.model.codec.hints import Hint, hints_of
from retinue.model.codec.sizes import ReadAhead
from retinue.model.objects.shapes import SCALARS, Shape, attributes_of, shape_of

# It is only for a warning, which must not slow a large value down.
_MAX_CONTAINERS = 100
_MAX_PARTS = 100
# A tuple does become a list, but nearly all are only unpacked.
_LIKE_JSON = (dict, tuple)
_ANY = Hint([Any])


def lost_class(value: Any, hint: Hint = _ANY) -> str | None:
    """Names a part of the value that will arrive as plain JSON, and is not that already."""
    pending = [(value, hint)]
    for each, place in islice(pending, _MAX_CONTAINERS):
        kind: type = type(each)
        shape = shape_of(kind)
        if kind in SCALARS or shape is Shape.SECRET:  # A secret has its own warning or error.
            continue
        if place.is_untyped and kind not in _LIKE_JSON and not isinstance(each, list):
            return "an iterator" if kind is ReadAhead else f"a value of type {kind.__name__}"
        if shape is Shape.MAPPING and (place.is_untyped or place.keys.is_untyped):
            for key in islice(each, _MAX_PARTS):
                if type(key) is not str:
                    return f"a key of type {type(key).__name__}"
        pending += _parts(each, shape, place)
    return None


def _parts(value: Any, shape: Shape, hint: Hint) -> list[tuple[Any, Hint]]:
    """Those that are not scalars, each with what the annotation says of it."""
    if shape is Shape.LEAF:
        return []
    if shape is Shape.RECORD:
        kind: type = type(value)
        hints, held = hints_of(kind), attributes_of(value).items()
        return [(each, hints[n]) for n, each in held if n in hints and type(each) not in SCALARS]
    items = dict.items(value) if shape is Shape.MAPPING else enumerate(value)
    return [
        (each, hint if hint.is_untyped else hint.item(value, key))
        for key, each in islice(items, _MAX_PARTS)
        if type(each) not in SCALARS
    ]

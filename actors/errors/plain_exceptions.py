"""Exceptions that are plain data, which are the only ones that store format 1 could keep.

Its journals hold a recipe for each. Any other exception reached the agent as a `StepFailed`, and
programs catch it by that class, so it is still one.
"""

import os
from typing import Any

from retinue.actors.errors.tracebacks import headline
from retinue.model.objects.classes import find_class

_MAX_DEPTH = 10
_MAX_PARTS = 1 << 20


def is_plain(error: Exception) -> bool:
    """Whether its class or its plain attributes make it again, with the same message."""
    for call in (True, False):
        try:
            arguments = error.__reduce__()[1] if call else error.args
            attributes = {name: each for name, each in vars(error).items() if _is_data(each)}
            if _is_data(list(arguments)):
                twin = _build(type(error), call, list(arguments), attributes)
                if type(twin) is type(error) and headline(twin) == headline(error):
                    return True
        except BaseException:
            continue
    return False


def from_recipe(name: str, recipe: dict[str, Any]) -> Exception:
    attributes = {key: _unpack(each) for key, each in recipe["attributes"].items()}
    kind = find_class(name, base=Exception)
    return _build(kind, recipe["call"], _unpack(recipe["args"]), attributes)


def _build(
    kind: type[Exception], call: bool, arguments: list[Any], attributes: dict[str, Any]
) -> Exception:
    if call:
        error = kind(*arguments)
    else:
        error = kind.__new__(kind)
        error.args = tuple(arguments)
    vars(error).update(attributes)
    return error


def _is_data(value: Any) -> bool:
    level, parts = [value], 0
    for _ in range(_MAX_DEPTH + 1):
        below: list[Any] = []
        for each in level:
            kind = type(each)
            if kind in (list, tuple, dict):
                below += [*each, *each.values()] if kind is dict else each
            elif kind in (str, bytes):
                if len(each) > _MAX_PARTS:
                    return False
            elif not (each is None or kind in (bool, int, float) or issubclass(kind, os.PathLike)):
                return False
            if parts + len(below) > _MAX_PARTS:
                return False
        level, parts = below, parts + len(below)
    return not level


def _unpack(value: Any) -> Any:
    match value:
        case list():
            return [_unpack(each) for each in value]
        case {"bytes": text}:
            return bytes.fromhex(text)
        case {"tuple": items}:
            return tuple(_unpack(items))
        case {"dict": pairs}:
            return dict(_unpack(pairs))
    return value

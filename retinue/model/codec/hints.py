"""What an annotation says about each place inside a value."""

from __future__ import annotations

import collections.abc
import dataclasses
import functools
import types
import typing
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict

_PLAIN_LEAVES = (int, float, bool, str, bytes, type(None), Any)


class Hint:
    """The types that one place may hold. With none, nothing is known, and any value is kept."""

    def __init__(self, annotations: Iterable[Any] = ()) -> None:
        self._choices = [choice for each in annotations for choice in _choices_of(each)]
        self.classes = tuple(map(_class_of, self._choices))
        self.is_untyped = object in self.classes
        """Whether it says `Any`. Such a place comes back as plain JSON."""
        self._inside: dict[Any, Hint] = {}

    def admits(self, value: Any) -> bool:
        """Whether the value is of one of its types. One that is not gets converted."""
        try:
            return not self.classes or isinstance(value, self.classes)
        except TypeError:  # Not every annotation is a class that can be asked.
            return True

    @functools.cached_property
    def keys(self) -> Hint:
        mappings = (each for each in self._choices if _is_mapping(each))
        return Hint(str if _is_typed_dict(m) else (get_args(m) or [Any])[0] for m in mappings)

    def item(self, container: Any, key: Any) -> Hint:
        """Of one item of a list, tuple or dict."""
        is_mapping = isinstance(container, dict)
        is_own = isinstance(container, tuple) or (is_mapping and self._has_typed_dict)
        place = is_mapping, key if is_own and type(key) in (str, int) and self._names(key) else None
        if place not in self._inside:
            choices = [each for each in self._choices if _is_mapping(each) == is_mapping]
            self._inside[place] = Hint(one for each in choices for one in _items(each, place[1]))
        return self._inside[place]

    def _names(self, key: str | int) -> bool:
        """Whether the annotation may give this key a type of its own. It bounds `_inside`."""
        if isinstance(key, int):
            return 0 <= key < 64
        return any(_is_typed_dict(each) and key in _fields(each) for each in self._choices)

    @functools.cached_property
    def _has_typed_dict(self) -> bool:
        return any(map(_is_typed_dict, self._choices))


def _choices_of(annotation: Any) -> Iterator[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from _choices_of(get_args(annotation)[0])
    elif origin is typing.Union or origin is types.UnionType:
        for each in get_args(annotation):
            yield from _choices_of(each)
    elif origin is Literal:
        yield from map(type, get_args(annotation))
    elif isinstance(annotation, typing.NewType):
        yield from _choices_of(annotation.__supertype__)
    elif type(origin or annotation).__name__ == "TypeAliasType":
        yield from _choices_of((origin or annotation).__value__)
    else:
        yield type(None) if annotation is None else annotation


def _class_of(choice: Any) -> Any:
    if choice is Any:
        return object
    return dict if _is_typed_dict(choice) else get_origin(choice) or choice


def _is_typed_dict(choice: Any) -> bool:
    return is_typeddict(get_origin(choice) or choice)


def _is_mapping(choice: Any) -> bool:
    kind = _class_of(choice)
    return isinstance(kind, type) and issubclass(kind, collections.abc.Mapping)


def _items(choice: Any, key: Any) -> list[Any]:
    kind, arguments = _class_of(choice), list(get_args(choice))
    if _is_typed_dict(choice):
        return [_fields(choice)[key]] if key in _fields(choice) else []
    if not isinstance(kind, type) or not issubclass(kind, Iterable) or kind in (str, bytes):
        return []
    if hasattr(kind, "_fields"):
        arguments = list(_fields(kind).values())
    if issubclass(kind, tuple) and ... not in arguments and arguments:
        return arguments[key : key + 1] if key is not None else []
    if kind is collections.Counter:
        return [int]
    return [each for each in arguments if each is not ...][-1:] or [Any]


def _fields(choice: Any) -> dict[str, Any]:
    return _annotations_of(get_origin(choice) or choice)


@functools.lru_cache(maxsize=1024)
def _annotations_of(kind: type) -> dict[str, Any]:
    try:
        return get_type_hints(kind)
    except Exception:  # It names a type that is local to a function.
        return {}


@functools.lru_cache(maxsize=1024)
def hints_of(kind: Any) -> dict[str, Hint]:
    """For the attributes of a model or dataclass. One that the JSON leaves out has no hint."""
    if (fields := getattr(kind, "__pydantic_fields__", None)) is not None:
        shown = {n: f.annotation for n, f in fields.items() if not (f.exclude or f.init is False)}
    elif dataclasses.is_dataclass(kind):
        given = {each.name for each in dataclasses.fields(kind) if each.init}
        shown = {name: each for name, each in _fields(kind).items() if name in given}
    else:
        shown = {}
    return {name: Hint([each]) for name, each in {"__pydantic_extra__": dict, **shown}.items()}


def is_plain(annotation: Any) -> bool:
    """Whether JSON alone gives back each value of this type, so that none need be compared."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is typing.Union or origin is types.UnionType:
        others = [each for each in arguments if each is not type(None)]
        return len(others) == 1 and is_plain(others[0])
    if origin is dict:
        return arguments[:1] == (str,) and is_plain(arguments[1])
    if origin is list or origin is tuple:
        return all(each is ... or is_plain(each) for each in arguments)
    return any(annotation is each for each in (*_PLAIN_LEAVES, None, list, dict))

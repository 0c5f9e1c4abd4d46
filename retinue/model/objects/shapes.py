"""Which objects Retinue looks inside, and how it reads and writes their parts."""

import dataclasses
import enum
import functools
import site
import sys
import sysconfig
import types
from collections import OrderedDict, deque
from collections.abc import Callable
from typing import Any, NamedTuple

import pydantic

SCALARS = frozenset({int, float, bool, str, type(None)})

_INSTALLED = (
    *(sysconfig.get_path(each) for each in ("stdlib", "purelib", "platlib")),
    *site.getsitepackages(),
    site.getusersitepackages(),
)
_own_packages = {"__main__"}


class Shape(enum.Enum):
    SEQUENCE = "a list or a deque"
    TUPLE = "a tuple"
    SET = "a set or a frozenset"
    MAPPING = "a dict"
    RECORD = "an object whose attributes are all its state"
    SECRET = "one of pydantic's secret types"
    LEAF = "anything else: a number, a date, a client"


class Contents(NamedTuple):
    """A shallow copy of what an object holds. `items` is a list, set or dict, or None."""

    items: Any
    attributes: dict[str, Any]


_CONTAINERS = (
    ((list, deque), Shape.SEQUENCE),
    ((tuple,), Shape.TUPLE),
    ((set, frozenset), Shape.SET),
    ((dict,), Shape.MAPPING),
)
_BARE = frozenset({list, deque, tuple, set, frozenset, dict})


def _shape_of(kind: type) -> Shape:
    if issubclass(kind, enum.Enum | BaseException | type):
        return Shape.LEAF
    if issubclass(kind, pydantic.Secret | pydantic.SecretStr | pydantic.SecretBytes):
        return Shape.SECRET
    for bases, shape in _CONTAINERS:
        if issubclass(kind, bases):
            return shape
    return Shape.RECORD if _is_record(kind) else Shape.LEAF


_cached_shape_of = functools.lru_cache(maxsize=4096)(_shape_of)
shape_of: Callable[[type], Shape] = _cached_shape_of


def _is_record(kind: type) -> bool:
    if issubclass(kind, pydantic.BaseModel | types.SimpleNamespace) or kind is types.CellType:
        return True
    if native_base(kind) is not object:
        return False
    if dataclasses.is_dataclass(kind) or hasattr(kind, "__attrs_attrs__"):
        return True
    # The inside of a library's object is its own affair, and often holds keys and connections.
    return not is_library(kind.__module__)


def native_base(kind: type) -> Any:
    """The nearest class that is written in C, whose `__new__` makes a blank instance."""
    return next(
        each
        for each in kind.__mro__
        if isinstance(vars(each).get("__new__"), types.BuiltinFunctionType)
    )


def is_library(module_name: str | None) -> bool:
    """Whether a module is installed, and in no package that defines an agent."""
    package = (module_name or "").partition(".")[0]
    if package in _own_packages:
        return False
    if package == "retinue" or package in sys.stdlib_module_names:
        return True
    file = getattr(sys.modules.get(module_name or ""), "__file__", None)
    return isinstance(file, str) and file.startswith(_INSTALLED)


def note_own_module(module_name: str) -> None:
    """This module defines an agent, so its package is the user's even if it is installed."""
    package = module_name.partition(".")[0]
    if package not in _own_packages and package != "retinue":
        _own_packages.add(package)
        _cached_shape_of.cache_clear()


def contents_of(value: Any) -> Contents:
    kind: type = type(value)
    return Contents(_items_of(value, kind), {} if kind in _BARE else attributes_of(value))


def _items_of(value: Any, kind: type) -> Any:
    """By the built-in class's own methods. A subclass's may be lazy, or raise."""
    shape = shape_of(kind)
    if kind is dict or kind is list:
        return value.copy()
    if shape is Shape.MAPPING:
        is_ordered = issubclass(kind, OrderedDict)
        return dict(list((OrderedDict if is_ordered else dict).items(value)))
    if shape is Shape.SET:
        return set(value)
    if shape is Shape.SEQUENCE or shape is Shape.TUPLE:
        return list(next(b for b in (list, tuple, deque) if issubclass(kind, b)).__iter__(value))
    return None


def attributes_of(value: Any) -> dict[str, Any]:
    """What is in its `__dict__` and its slots. No property or `__getattr__` of its is run."""
    kind: type = type(value)
    found = dict(_own_dict(value)) if kind.__dictoffset__ else {}
    for name, slot in _slots_of(kind).items():
        try:
            found[name] = slot.__get__(value)
        except (AttributeError, ValueError):  # The slot is empty.
            continue
    return found


def set_attribute(value: Any, name: str, held: Any) -> None:
    """Set it as it is, past any validator, property or frozen class."""
    kind: type = type(value)
    if (slot := _slots_of(kind).get(name)) is not None:
        slot.__set__(value, held)
    else:
        _own_dict(value)[name] = held


def delete_attribute(value: Any, name: str) -> None:
    kind: type = type(value)
    if (slot := _slots_of(kind).get(name)) is None:
        _own_dict(value).pop(name, None)
    elif name in attributes_of(value):
        slot.__delete__(value)


def _own_dict(value: Any) -> dict[str, Any]:
    own: dict[str, Any] = object.__getattribute__(value, "__dict__")
    return own


@functools.lru_cache(maxsize=4096)
def _slots_of(kind: type) -> dict[str, Any]:
    if kind is types.CellType:
        return {"cell_contents": vars(kind)["cell_contents"]}
    return {
        name: member
        for base in reversed(kind.__mro__)
        if not issubclass(base, tuple)  # Those of a `struct_time` only name its items.
        for name, member in vars(base).items()
        if isinstance(member, types.MemberDescriptorType)
        if name not in ("__dict__", "__weakref__", "__suppress_context__")
    }

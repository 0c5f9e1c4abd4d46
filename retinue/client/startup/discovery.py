"""Finding the agents that `retinue.run` needs, given only the first."""

import contextlib
import functools
import re
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from retinue.actors.definition.agents import Agent, AnyAgent, spec_of

_MAX_ITEMS = 1_000  # A larger collection is data, and no table of agents.


def agents_around(first: AnyAgent, *modules: ModuleType) -> list[AnyAgent]:
    """The agents in the module of `first` and in `modules`, and all that their code refers to."""
    namespaces = [spec_of(first).function.__globals__, *map(vars, modules)]
    if (home := sys.modules.get(first.__module__)) is not None:  # A decorator has other globals.
        namespaces.append(vars(home))
    waiting: list[Any] = [each for names in namespaces for each in _agents_in(names)] + [first]
    seen: dict[int, Any] = {}
    packages: set[str] = set()
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen[id(value)] = value
            if type(value) is Agent:
                packages.add(_package_of(value))
            waiting.extend(_referents(value, packages))
    return [value for value in seen.values() if type(value) is Agent]


def _agents_in(namespace: dict[str, Any]) -> list[AnyAgent]:
    """A namespace's agents, but for redefined ones that linger, as in a notebook's outputs."""
    held = {
        name: value
        for name, value in list(namespace.items())
        if type(value) is Agent and not re.fullmatch(r"_+\d*", name)
    }
    return [
        each
        for each in held.values()
        if (now := held.get(each.name, each)) is each or now.name != each.name
    ]


def _referents(value: Any, packages: set[str]) -> list[Any]:
    kind = type(value)  # Not `isinstance`, which would wake a lazy proxy.
    if kind is Agent:
        return [spec_of(value).function]
    if kind is FunctionType:
        return [*_enclosed(value), *(_named(value) if _is_users(value, packages) else ())]
    if kind in (MethodType, staticmethod, classmethod):
        return [value.__func__]
    if kind is functools.partial:
        return [value.func, value.args, value.keywords]
    if kind in (list, tuple, set, frozenset, dict) and len(value) <= _MAX_ITEMS:
        return list(value.values() if kind is dict else value)
    if issubclass(kind, type):
        return [*vars(value).values(), *value.__bases__] if _is_users(value, packages) else []
    return [kind, getattr(value, "__dict__", None)] if _is_users(kind, packages) else []


def _is_users(definition: Any, packages: set[str]) -> bool:
    """Whether to search it. A library may be huge, so only if an agent comes from it."""
    package = _package_of(definition)
    if package in sys.stdlib_module_names or package == "retinue":
        return False
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    return package in packages or not ("site-packages" in file or "dist-packages" in file)


def _package_of(definition: Any) -> str:
    return str(getattr(definition, "__module__", "")).partition(".")[0]


def _enclosed(function: FunctionType) -> Iterator[Any]:
    yield from (function.__defaults__, function.__kwdefaults__)
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # The variable has no value yet.
            yield cell.cell_contents


def _named(function: FunctionType) -> Iterator[Any]:
    """The globals that it names, and what it names inside modules, as in `team.count`."""
    names = set(_names(function.__code__))
    modules = [each for each in _enclosed(function) if type(each) is ModuleType]
    namespaces = [function.__globals__, *map(vars, modules)]
    for namespace in namespaces:
        for value in [namespace[name] for name in names if name in namespace]:
            if type(value) is not ModuleType:
                yield value
            elif value not in modules:
                modules.append(value)
                namespaces.append(vars(value))


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)

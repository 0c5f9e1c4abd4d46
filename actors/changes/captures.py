"""What a step's function carries with it: a method's object, and a closure's variables."""

import contextlib
import dis
import functools
import types
from collections.abc import Container
from typing import Any

from retinue.model.objects.shapes import SCALARS, is_library

_METHODS = (types.MethodType, types.BuiltinMethodType, types.MethodWrapperType)
CALLABLES = (types.FunctionType, functools.partial, *_METHODS)


def captured_by(function: Any) -> dict[str, Any]:
    """The values that a function carries, by name: its variables, bound arguments or `self`.

    A variable that the function assigns with `nonlocal` is given as its cell.
    """
    if isinstance(function, functools.partial):
        given = {f"bound argument {n + 1}": each for n, each in enumerate(function.args)}
        return {**captured_by(function.func), **given, **function.keywords}
    if isinstance(function, types.FunctionType):
        return _variables_of(function)
    if isinstance(function, type):
        return {}
    owner = function.__self__ if isinstance(function, _METHODS) else function
    return {} if owner is None or isinstance(owner, types.ModuleType) else {"self": owner}


def of_the_turn(function: Any, outside: Container[Any]) -> list[str]:
    """The names in `captured_by` whose values the turn made."""
    cells = {}
    if isinstance(function, types.FunctionType):
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    return [
        name
        for name, value in captured_by(function).items()
        # Python shares equal scalars, so only its variable says where one lives.
        if not (
            cells.get(name, cells) in outside or (type(value) not in SCALARS and value in outside)
        )
    ]


def _variables_of(function: types.FunctionType) -> dict[str, Any]:
    closure, defaults = function.__closure__, function.__defaults__
    if not (closure or defaults) or is_library(function.__globals__.get("__name__")):
        return {}
    code = function.__code__
    # Defaults too, since `lambda each=each: ...` is how a loop binds its variable.
    names = reversed(code.co_varnames[: code.co_argcount])
    found = dict(zip(names, reversed(defaults or ()), strict=False))
    for name, cell in zip(code.co_freevars, closure or (), strict=True):
        with contextlib.suppress(ValueError):  # It has no value yet.
            found[name] = cell if name in _assigned_by(code) else cell.cell_contents
    return found


@functools.lru_cache(maxsize=1024)
def _assigned_by(code: types.CodeType) -> frozenset[str]:
    own = {each.argval for each in dis.get_instructions(code) if each.opname == "STORE_DEREF"}
    inner = (each for each in code.co_consts if isinstance(each, types.CodeType))
    return frozenset(own.union(*map(_assigned_by, inner)))

"""Classes by name. A name is looked up among the classes that this process has."""

import sys
import weakref
from collections.abc import Iterable, Iterator
from typing import Any

STANDS_FOR = "_retinue_stands_for"  # On a class that we made, the name of the one it replaces.

# A program's own file has one name as a script, and another under the command line.
_PROGRAMS = ("__main__", "__mp_main__", "__retinue_file__")
_found: weakref.WeakValueDictionary[str, type] = weakref.WeakValueDictionary()


class UnknownClass(LookupError):
    def __init__(self, name: str) -> None:
        module, _, qualified = name.partition(":")
        super().__init__(
            f"it holds a {qualified}, and this process has no such class (import {module} at the "
            "top of the agent's file)"
        )


def name_of(kind: type) -> str:
    """Ours go by their public names, since a journal may outlast the layout of our modules."""
    if STANDS_FOR in vars(kind):
        return str(vars(kind)[STANDS_FOR])
    module = str(kind.__module__)
    return f"{'retinue' if module.startswith('retinue.') else module}:{kind.__qualname__}"


def find_class(name: str, among: Iterable[type] = (), base: type = object) -> Any:
    """The class of this name. Those `among` come first, and may have moved to another module."""
    module, _, qualified = name.partition(":")
    namesakes = [each for each in among if each.__qualname__ == qualified]
    if exact := [each for each in namesakes if name_of(each) == name]:
        return exact[0]
    if len(namesakes) == 1:
        return namesakes[0]
    found: Any = sys.modules.get(module)
    for part in qualified.split("."):
        found = getattr(found, "__dict__", {}).get(part)
    if isinstance(found, type) and issubclass(found, base):
        return found
    if "<locals>" in qualified or (found := _found.get(name)) is None:
        found = _found[name] = _search(name, base)
    return found


def _search(name: str, base: type) -> type:
    """A class that was defined in a function, or sent to a worker by value, is in no module."""
    qualified = name.partition(":")[2]
    namesakes = [
        each
        for each in _descendants(base)
        if each.__qualname__ == qualified and STANDS_FOR not in vars(each)
    ]
    if exact := [each for each in namesakes if name_of(each) == name]:
        return exact[-1]  # The newest, should a notebook have defined it twice.
    moved = [each for each in namesakes if _home_of(name_of(each)) == _home_of(name)]
    if len(moved) != 1:
        raise UnknownClass(name)
    return moved[0]


def _home_of(name: str) -> str:
    """A module, without the private part that differs between releases, as `pathlib._local`."""
    module = name.partition(":")[0]
    return _PROGRAMS[0] if module in _PROGRAMS else module.partition("._")[0]


def _descendants(base: type) -> Iterator[type]:
    seen, pending = set(), [base]
    while pending:
        kind = pending.pop()
        if id(kind) not in seen:
            seen.add(id(kind))
            yield kind
            pending += reversed(type.__subclasses__(kind))


def stand_in(name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
    """A new class that passes for the named one, in messages and when it is stored again."""
    module, _, qualified = name.partition(":")
    own = {STANDS_FOR: name, "__module__": module, "__qualname__": qualified}
    return type(qualified.rpartition(".")[2], bases, {**own, **members})

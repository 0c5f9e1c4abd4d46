"""What takes the place of a value that was not stored. Using it raises, and says why."""

import functools
import sys
from typing import Any, NoReturn

from retinue.model.errors import ValueNotStored
from retinue.model.objects.classes import name_of, stand_in

STARS = "**********"  # What pydantic writes for a secret.

_FIELD = "_retinue_field"


class AttributeNotStored(ValueNotStored, AttributeError):
    """`hasattr` takes it for an attribute that is not there."""


class LostAttribute:
    """On a class, in place of an attribute of its instances. One that is set later is kept."""

    def __init__(self, why: str) -> None:
        self.why = why

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: Any, owner: type) -> Any:
        if instance is None:
            return self
        raise AttributeNotStored(
            f"{owner.__name__}.{self._name} was not stored with the step's outcome: {self.why}. "
            "Catch the exception inside the step, and return what you need of it."
        )


class LostValue:
    """In place of a part of an exception that has no name of its own, such as an argument."""

    def __init__(self, why: str) -> None:
        self._why = why

    def why(self) -> str:
        return self._why

    def __repr__(self) -> str:
        return f"<not stored: {self._why}>"

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeNotStored(f"This part of the exception was not stored: {self._why}.")


def lost_secret(kind: type, field: str) -> Any:
    """A secret of this type with no value. It can be shown and passed on, but not read."""
    secret = object.__new__(_without_value(kind))
    vars(secret).update({"_secret_value": STARS, _FIELD: field})
    return secret


def field_of(secret: Any) -> str | None:
    """Where this secret was first lost, or None if it has its value."""
    field: str | None = vars(secret).get(_FIELD)
    return field


@functools.lru_cache(maxsize=256)
def _without_value(kind: type) -> Any:
    def refuse(self: Any, *_: Any) -> NoReturn:
        raise ValueNotStored(
            f"The secret {field_of(self)} was left behind, since secrets are never stored. Read "
            "it in the step that uses it, from the environment, retinue.current().deps or "
            "retinue.current().config."
        )

    def get_secret_value(self: Any) -> str:
        # pydantic's serialiser reads the value, only to see whether it is empty.
        if sys._getframe(1).f_code.co_name.startswith("_serialize_secret"):
            return STARS
        refuse(self)

    members = {
        "get_secret_value": get_secret_value,
        "__len__": refuse,
        "__bool__": lambda self: True,
        "__eq__": lambda self, other: self is other or (isinstance(other, kind) and refuse(self)),
        "__hash__": object.__hash__,
        "_display": lambda self: STARS,
    }
    return stand_in(name_of(kind), (kind,), members)

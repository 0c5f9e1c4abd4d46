"""Checks of users' arguments, made before anything is sent to the supervisor."""

import math
from collections.abc import Collection
from typing import Any, TypeVar

from retinue.model.errors import InvalidArgument
from retinue.model.text import brief

T = TypeVar("T")


def check_type(name: str, value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise InvalidArgument(f"{name} must be a {kind.__name__}, not {brief(value)}.")
    return value


def check_number(name: str, value: Any, *, positive: bool = False, of: str = "a number") -> float:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not is_number or not 0 <= value < 1e300 or math.isnan(value) or (positive and value == 0):
        bound = "above 0" if positive else "that is 0 or more"
        raise InvalidArgument(f"{name} must be {of} {bound}, not {brief(value)}.")
    return float(value)


def check_seconds(name: str, value: Any, *, positive: bool = False) -> float:
    return check_number(name, value, positive=positive, of="a number of seconds")


def check_count(name: str, value: Any, *, least: int = 0, most: int = 2**62) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        bound = f"{least} or more" if most == 2**62 else f"from {least} to {most:,}"
        raise InvalidArgument(f"{name} must be a whole number, {bound}, not {brief(value)}.")
    return value


def check_choice(name: str, value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        known = ", ".join(repr(str(choice)) for choice in choices)
        raise InvalidArgument(f"{name} must be one of {known}, not {brief(value)}.")
    return str(value)

"""Who a caller is."""

from typing import Final

from retinue.model.errors import InvalidArgument
from retinue.model.text import check_name


class _Operator(str):
    """A type of its own, so that a name typed by a user can never pass for the operator."""

    __slots__ = ()


OPERATOR: Final[str] = _Operator("retinue:operator")
"""The principal with authority over everything."""


def check_principal(principal: object) -> str:
    if isinstance(principal, _Operator):
        return principal
    name = check_name("A principal", principal)
    if name == OPERATOR:
        raise InvalidArgument(f"The name {name!r} is reserved. Pass retinue.OPERATOR instead.")
    return name


def restore_principal(name: str) -> str:
    """Give a principal read from the store the identity that it had when it was checked."""
    return OPERATOR if name == OPERATOR else name

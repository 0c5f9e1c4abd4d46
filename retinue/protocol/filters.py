"""What sessions and spend can be narrowed by, and the checks of those arguments."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple

from retinue.model.errors import InvalidArgument
from retinue.model.statuses import Status
from retinue.model.text import brief, check_name, storable
from retinue.protocol.arguments import check_choice, check_number, check_type

UsageKey = Literal["agent", "day", "principal", "route"]

MAX_LABEL_CHARS = 500
MAX_TAGS = 20
MAX_TAG_CHARS = 200
LAST_TIME = 253_402_300_800.0  # The end of the year 9999.


class SessionFilter(NamedTuple):
    """A session must meet all that is given, and have any one of the `statuses`."""

    parent_id: str | None = None
    statuses: tuple[str, ...] = ()
    roots: bool = False
    agent: str | None = None
    root_id: str | None = None  # It, and all below it.
    label: str | None = None
    tags: Mapping[str, str] | None = None
    since: float | None = None  # This and `until` bound when it was made.
    until: float | None = None
    asking: bool = False  # It waits for the answer to a prompt.
    short_id: str | None = None


def check_statuses(given: Any) -> tuple[str, ...]:
    if given is None:
        return ()
    many = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    statuses = tuple(dict.fromkeys(check_choice("status", each, list(Status)) for each in many))
    if not statuses:
        raise InvalidArgument("status is an empty list. Name a status, or pass None for any.")
    return statuses


def check_label(given: Any) -> str | None:
    """A label as it is stored."""
    return None if given is None else storable(check_type("label", given, str), MAX_LABEL_CHARS)


def check_time(name: str, given: Any) -> float | None:
    if given is None:
        return None
    if isinstance(given, datetime):
        if given.utcoffset() is None:
            raise InvalidArgument(
                f"{name} is {given.isoformat()}, a naive datetime. Give it a time zone, or call "
                "its astimezone() for this machine's."
            )
        return max(given.timestamp(), 0)
    return min(check_number(name, given, of="a datetime, or seconds since 1970"), LAST_TIME)


def check_tags(given: Any) -> dict[str, str] | None:
    if given is None:
        return None
    if not isinstance(given, Mapping):
        raise InvalidArgument(f'tags must be a dict such as {{"team": "ops"}}, not {brief(given)}.')
    if len(given) > MAX_TAGS:
        raise InvalidArgument(f"There are {len(given):,} tags, and the limit is {MAX_TAGS}.")
    tags = {}
    for name, value in given.items():
        name = check_name("A tag's name", name)
        if "=" in name:
            raise InvalidArgument(f"The tag's name {brief(name)} holds '=', which ends a name.")
        if not isinstance(value, str):
            raise InvalidArgument(
                f"The tag {brief(name)} must be a string, not {brief(value)}. Convert it with str."
            )
        if max(len(name), len(value)) > MAX_TAG_CHARS:
            raise InvalidArgument(
                f"The tag {brief(name)} is too long. Its name and its value may each have "
                f"{MAX_TAG_CHARS} characters."
            )
        if storable(value, MAX_TAG_CHARS) != value:
            raise InvalidArgument(f"The tag {brief(name)} holds a NUL or a lone surrogate.")
        tags[name] = str.__str__(value)  # A member of an enum would be formatted by its name.
    return tags or None


def read_tags(texts: Iterable[str]) -> dict[str, str] | None:
    """Tags as an address or a command line has them: `NAME=VALUE`."""
    tags: dict[str, str] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise InvalidArgument(f"The tag {brief(text)} needs a value, as in team=ops.")
        if tags.setdefault(name, value) != value:
            raise InvalidArgument(f"The tag {brief(name)} is given twice. It has only one value.")
    return check_tags(tags)

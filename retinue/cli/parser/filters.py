"""The flags that narrow sessions and spend."""

import re
import time
from datetime import datetime
from typing import Annotated, Any

import typer

from retinue.client.api.runs import optional_id
from retinue.model.errors import InvalidArgument
from retinue.model.statuses import Status
from retinue.model.text import brief
from retinue.protocol.filters import SessionFilter, check_label, check_statuses, read_tags

_UNITS = {"s": 1, "m": 60, "h": 3_600, "d": 86_400, "w": 604_800}


def _flag(names: str, help: str, metavar: str) -> Any:
    return typer.Option(*(f"--{each}" for each in names.split()), help=help, metavar=metavar)


Statuses = Annotated[
    list[Status] | None,
    _flag("status", "With this status. Repeat it for any of several.", "STATUS"),
]
Agent = Annotated[str | None, _flag("agent", "Of this agent.", "NAME")]
Root = Annotated[str | None, _flag("root root-id", "This session, and all below it.", "ID")]
Parent = Annotated[str | None, _flag("parent", "The children of this session.", "ID")]
Label = Annotated[str | None, _flag("label", "With this label.", "TEXT")]
Tags = Annotated[list[str] | None, _flag("tag", "With this tag. It can be repeated.", "NAME=VALUE")]
Since = Annotated[str | None, _flag("since", "As in 2030-01-31, or 2h for that long ago.", "TIME")]
Until = Annotated[str | None, _flag("until", "Before this time.", "TIME")]


def filter_of(
    statuses: list[Status] | None,
    agent: str | None,
    root: str | None,
    parent: str | None,
    label: str | None,
    tags: list[str] | None,
    since: str | None,
    until: str | None,
) -> SessionFilter:
    return SessionFilter(
        statuses=check_statuses(statuses or None),
        agent=optional_id("--agent", agent),
        root_id=optional_id("--root", root),
        parent_id=optional_id("--parent", parent),
        label=check_label(label),
        tags=read_tags(tags or ()),
        since=time_of("--since", since),
        until=time_of("--until", until),
    )


def time_of(flag: str, text: str | None) -> float | None:
    """A time with no offset is this machine's, as the times that commands print are."""
    if text is None:
        return None
    if ago := re.fullmatch(r"(\d{1,9}(?:\.\d+)?)([smhdw])", text):
        return max(time.time() - float(ago[1]) * _UNITS[ago[2]], 0)
    if re.fullmatch(r"\d{9,11}(\.\d+)?", text):
        return float(text)
    try:
        return max(datetime.fromisoformat(text).timestamp(), 0)
    except (ValueError, OverflowError):
        raise InvalidArgument(
            f"{flag} takes a time such as 2030-01-31 or 2030-01-31T09:00, or how long ago, such as "
            f"90m, 2h or 7d. It cannot read {brief(text)}."
        ) from None

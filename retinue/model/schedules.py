"""What users see of a schedule."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from retinue.model.ids import short_digest

Overlap = Literal["skip", "queue", "replace", "allow"]
CatchUp = Literal["latest", "all", "none"]


@dataclass(frozen=True, slots=True)
class Schedule:
    """A schedule that starts runs or, if it has a `text`, sends messages.

    Times are seconds since 1970. `key` identifies it in the whole deployment. For a schedule of
    runs, `key` is its `id` and `route` is its `reply_to`. `next_at` is None while it is paused, and
    when it will never be due again. `failed` counts the firings whose run or turn failed.
    `last_run_id` is the id of the last run or message.
    """

    id: str
    next_at: float | None
    paused: bool
    fired: int
    skipped: int
    failed: int
    last_run_id: str | None
    key: str
    principal: str
    route: str | None
    agent: str | None
    text: str | None
    cron: str | None
    every: float | None
    at: float | None
    zone: str
    overlap: Overlap
    catch_up: CatchUp
    jitter: float
    last_due_at: float | None
    failures_in_a_row: int
    last_failure: str | None


def message_key(route: str, principal: str, id: str) -> str:
    """The key of a schedule of messages. Each principal on each route has ids of its own."""
    return f"sch_{short_digest(ascii((route, str(principal), id)))}"


def is_message_key(text: str) -> bool:
    return re.fullmatch("sch_[0-9a-f]{16}", text) is not None


def firing_id(key: str, due_at: float) -> str:
    """The id of the run or the message for one due time, as in "digest@2030-01-31T09:00:00Z"."""
    precision = "seconds" if due_at % 1 == 0 else "milliseconds"
    moment = datetime.fromtimestamp(due_at, UTC).replace(tzinfo=None)
    return f"{key}@{moment.isoformat(timespec=precision)}Z"

"""What users see of a session."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from retinue.model.statuses import Kind, Status

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Usage:
    """What has been charged. A session's `usage` includes everything below it."""

    tokens: int = 0
    usd: float = 0.0


@dataclass(frozen=True, slots=True)
class Execution:
    """The identity of a session. `lineage` runs from the root down to the parent.

    Work that a schedule began has its `schedule_id`, and the time `due_at`, which may be long past.
    """

    id: str
    agent: str
    label: str | None
    parent_id: str | None
    root_id: str
    lineage: tuple[str, ...]
    depth: int
    attempt: int
    route: str
    principal: str
    schedule_id: str | None = None
    due_at: float | None = None


@dataclass(frozen=True, slots=True)
class Completion(Generic[T_co]):
    """How a session ended: its result, or why it has none.

    `reason` is a stable code and `error` a sentence. Both are None for a session that completed.
    `pending_steer` holds the steers that it never saw. `index` is the position of its input in
    `ctx.map`. `retries` is how often the session was retried before it ended so.
    """

    session_id: str
    agent: str
    label: str | None
    status: Status
    result: T_co | None = None
    reason: str | None = None
    error: str | None = None
    pending_steer: list[str] = field(default_factory=list)
    usage: Usage = Usage()
    summary: str = ""
    traceback: str | None = None
    index: int | None = None
    retries: int = 0


@dataclass(frozen=True, slots=True)
class Info:
    """A session's state. `counts` counts it and its descendants by status.

    `restarts` is how often its restart policy restarted it, and `retries` how often it was retried.
    `own_usage` leaves out what its descendants spent. `tags` includes those that it inherited.
    """

    id: str
    agent: str
    label: str | None
    kind: Kind
    status: Status
    reason: str | None
    parent_id: str | None
    restarts: int
    usage: Usage
    counts: dict[str, int]
    children: list[Info]
    error: str | None
    progress: tuple[float, float | None] | None
    route: str | None
    created_at: float
    ended_at: float | None
    retries: int = 0
    own_usage: Usage = Usage()
    tags: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class RetryPlan:
    """What a retry does, or with `dry_run` would do.

    `revived` is how many sessions run again, and `kept` how many completed ones are reused.
    `steps_again` counts, by name, the steps that had succeeded and may run again.
    """

    revived: int
    kept: int
    steps_again: dict[str, int]


@dataclass(frozen=True, slots=True)
class Receipt:
    """Whether a steer or a message was accepted. It is true if it was queued."""

    id: str
    queued: bool
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.queued

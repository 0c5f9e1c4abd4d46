"""What an operator sees on looking closely at one session.

An excerpt is the start of a payload's JSON, so it ends in "…" and is not JSON when that is long.
"""

from dataclasses import dataclass
from typing import Any

from retinue.model.sessions import Info
from retinue.model.statuses import Status


@dataclass(frozen=True, slots=True)
class Ancestor:
    """A session above this one."""

    id: str
    agent: str
    label: str | None


@dataclass(frozen=True, slots=True)
class Waiting:
    """An operation whose outcome is owed: a timer, mail, join, stop, gate or limiter."""

    kind: str
    target: str | None
    until: float | None
    is_question: bool = False


@dataclass(frozen=True, slots=True)
class Detail:
    """A session, with where it came from and what it waits for. `input` and `result` are excerpts.

    `waits` leaves out its children, which `info.counts` has.
    """

    info: Info
    lineage: list[Ancestor]
    route: str | None
    principal: str | None
    turn: int
    attempt: int
    worker_id: str | None
    deadline: float | None
    waits: list[Waiting]
    input: str | None
    result: str | None
    error: str | None
    traceback: str | None
    schedule_id: str | None = None
    due_at: float | None = None
    budget: dict[str, Any] | None = None  # The fields of its `Budget`.


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """One entry of a journal. An operation that is "opened" gets its "value" or "error" later.

    `outcome` is an excerpt of the value, or the error's sentence.
    """

    position: int
    time: float
    operation: int
    call: str
    kind: str
    outcome: str | None


@dataclass(frozen=True, slots=True)
class MailboxEntry:
    """A message that is "waiting", or that the attempt under way has. `content` is an excerpt."""

    seq: int
    id: str
    time: float
    kind: str
    stage: str
    sender: str
    content: str | None


@dataclass(frozen=True, slots=True)
class SteerEntry:
    """A steer that is "queued", "taken" by the attempt under way, "seen" or "returned".

    `text` is an excerpt. It is None once the journal that held it has gone.
    """

    seq: int
    id: str
    time: float
    by: str
    stage: str
    text: str | None


@dataclass(frozen=True, slots=True)
class Interval:
    """A time in which a session waited: for a "child", a "timer", "mail" or a "gate".

    `target` is the child's id, or None for all that the timeline left out. `end` is None while
    it lasts.
    """

    kind: str
    target: str | None
    start: float
    end: float | None


@dataclass(frozen=True, slots=True)
class Span:
    """One session of a timeline. `steps` are the times at which its steps ended."""

    id: str
    parent_id: str | None
    agent: str
    label: str | None
    status: Status
    background: bool
    restarts: int
    created_at: float
    started_at: float | None
    ended_at: float | None
    waits: list[Interval]
    steps: list[float]


@dataclass(frozen=True, slots=True)
class Timeline:
    """A session and those below it, each after its parent. `left_out` counts what did not fit."""

    spans: list[Span]
    left_out: int

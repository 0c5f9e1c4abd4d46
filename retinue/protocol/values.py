"""The values that commands and effects carry. Those that are stored keep their field order.

A payload is JSON text. Inside the supervisor, a large one is a reference to a blob instead.
"""

from enum import StrEnum
from typing import Any, NamedTuple

from retinue.model.statuses import Status
from retinue.policies import Budget, Restart, Retry
from retinue.policies.retry import delay_of

NO_OPERATION = -1
BLOB_MARK = "@"  # No JSON text begins with it.
PART_CHARS = 256 * 1024  # The most of a blob that one commit carries.


def has_parts(payload: str | None) -> bool:
    return payload is not None and len(payload) > PART_CHARS


def is_blob(payload: str | None) -> bool:
    return payload is not None and payload.startswith(BLOB_MARK)


class EntryKind(StrEnum):
    OPENED = "opened"  # The supervisor holds the operation, and its outcome comes later.
    VALUE = "value"
    ERROR = "error"
    CANCEL = "cancel"
    PATCH = "patch"
    PRIMED = "primed"
    ENDED = "ended"  # What a retry needs to know of how the turn ended.
    CUT = "cut"  # This and the next are explained in `cuts`.
    PAIRED = "paired"


class Entry(NamedTuple):
    """One line of a journal. `operation` counts the turn's calls in the order they were made."""

    position: int
    time: float
    operation: int
    call: str
    kind: str
    data: Any = None
    payload: str | None = None


class MessageKind(StrEnum):
    USER = "user"
    STEER = "steer"
    MAIL = "mail"
    COMPLETION = "completion"
    NOTICE = "notice"


class EncodedMessage(NamedTuple):
    """A message of a mailbox, on its way to the session."""

    id: str
    kind: str
    data: dict[str, Any]
    payload: str | None


class Ending(NamedTuple):
    """How an attempt ends. With `again`, the session goes on with a fresh one."""

    status: Status
    reason: str | None = None
    error: str | None = None
    traceback: str | None = None
    again: bool = False


# `ctx.continue_as_new`. Unlike any other ending, it leaves background work running.
CONTINUED = Ending(Status.COMPLETED, "continued", again=True)


class RestartRule(NamedTuple):
    """A `Restart` as it is stored."""

    when: str
    max_restarts: int
    within: float
    backoff: tuple[float, float, float, float]

    @classmethod
    def of(cls, restart: Restart) -> "RestartRule":
        wait = restart.backoff
        if isinstance(wait, Retry):
            backoff = (wait.initial, wait.factor, wait.cap, wait.jitter)
        else:
            backoff = (wait, 1, wait, 0)
        return cls(restart.when, restart.max_restarts, restart.within, backoff)

    def delay(self, restarts: int, key: str) -> float:
        initial, factor, cap, jitter = self.backoff
        return delay_of(
            Retry(initial=initial, factor=factor, cap=cap, jitter=jitter), restarts, key
        )


DEFAULT_RESTART = RestartRule("crash", 3, 60, (0.1, 2, 5, 0.1))


class Allowance(NamedTuple):
    """A `Budget` as it is stored. Use it as `StoredBudget`: this name is for upgrades' pickles."""

    tokens: int | None
    usd: float | None
    when_spent: str = "fail"

    @classmethod
    def of(cls, budget: Budget | None) -> "Allowance | None":
        return None if budget is None else cls(budget.tokens, budget.usd, budget.when_spent)

    def excess(self, tokens: int, usd: float) -> str | None:
        """In words, how this much spend is over the budget, if it is."""
        if self.tokens is not None and tokens > self.tokens:
            return f"{tokens:,} tokens of {self.tokens:,}"
        if self.usd is not None and usd > self.usd:
            return f"${usd:g} of ${self.usd:g}"
        return None


StoredBudget = Allowance


class Options(NamedTuple):
    """How a session runs."""

    restart: RestartRule | None = None
    timeout: float | None = None
    budget: StoredBudget | None = None
    isolated: bool = False
    on: str | None = None


class GroupRule(NamedTuple):
    id: str
    strategy: str
    max_restarts: int
    within: float


class MemoryChange(NamedTuple):
    """What a turn changed in `ctx.state` and `ctx.history`. A removed key has the value None."""

    state: dict[str, str | None]
    history: list[str]
    compacted: bool


class Caller(NamedTuple):
    """On whose authority a client acts. The operator needs no route."""

    principal: str
    route: str | None = None


class Refusal(NamedTuple):
    """An error, as a reply."""

    code: str
    message: str


class Topic(NamedTuple):
    """Something that a client can wait for: a "completion", a "reply", "stopped" or "paused"."""

    kind: str
    id: str

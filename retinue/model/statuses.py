"""What a session can be, and the one table of how its status may change."""

from enum import StrEnum


class Kind(StrEnum):
    """Whether a session is a delegate or a conversation. That never changes."""

    CONVERSATION = "conversation"
    DELEGATE = "delegate"

    def __repr__(self) -> str:
        return repr(self.value)


class Status(StrEnum):
    """Where a session stands. Each member equals its string, such as "completed"."""

    QUEUED = "queued"
    GATED = "gated"
    RUNNING = "running"
    DELIVERING = "delivering"
    IDLE = "idle"
    SUSPENDED = "suspended"
    BLOCKED = "blocked"
    COMPLETED = "completed"
    FAILED = "failed"
    CANCELLED = "cancelled"
    TIMED_OUT = "timed_out"
    REFUSED = "refused"
    PAUSED = "paused"  # Never stored. It is shown for unfinished work at or below a pause.

    def __repr__(self) -> str:
        return repr(self.value)

    @property
    def is_final(self) -> bool:
        """Whether the session has ended. Only a retry makes it go on."""
        return self in FINAL


FINAL = frozenset(
    {Status.COMPLETED, Status.FAILED, Status.CANCELLED, Status.TIMED_OUT, Status.REFUSED}
)
# Where a conversation is between turns. It never reaches a final status.
RESTING = frozenset({Status.IDLE, Status.SUSPENDED})
UNDER_WAY = tuple(each for each in Status if each not in FINAL | RESTING | {Status.PAUSED})
_CUT_SHORT = frozenset({Status.FAILED, Status.CANCELLED, Status.TIMED_OUT})

TRANSITIONS: dict[Status, frozenset[Status]] = {
    Status.GATED: _CUT_SHORT | {Status.QUEUED, Status.REFUSED},
    Status.QUEUED: _CUT_SHORT | RESTING | {Status.RUNNING},
    Status.RUNNING: FINAL | RESTING | {Status.QUEUED, Status.BLOCKED, Status.DELIVERING},
    Status.DELIVERING: _CUT_SHORT | {Status.COMPLETED},
    Status.BLOCKED: _CUT_SHORT | RESTING | {Status.QUEUED, Status.RUNNING},
    Status.IDLE: frozenset({Status.QUEUED, Status.SUSPENDED}),
    Status.SUSPENDED: frozenset({Status.IDLE}),
    **dict.fromkeys(FINAL, frozenset({Status.QUEUED, Status.GATED})),
}

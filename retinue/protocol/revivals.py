"""What a retry decides for each session that it revives."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from retinue.model.sessions import RetryPlan

Version = tuple[int, int, int]  # A session's count of retries, its turn and its attempt.

# The code of a refusal that passes by itself: the client plans again.
PLAN_IS_STALE = "still_ending"


class Revival(NamedTuple):
    """How one session goes on. Journals store it, so a new field goes last and has a default.

    Its `children` are revived when its code asks for them again. So a retry spreads at the pace of
    the code, within its limits, and a child that the fixed code no longer wants is not run.
    """

    session_id: str
    version: Version  # As planned. It does not apply to a session that has moved on since.
    cut: int  # The position of the first entry that is not replayed.
    again: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    children: tuple["Revival", ...] = ()
    needs_approval: bool = False  # Its spawn was gated, and never approved.
    history_length: int | None = None  # Before its return, if that changed its state or history.
    unread_letters: tuple[str, ...] = ()  # Mail that it had not read when it ended.
    obsolete_letters: tuple[str, ...] = ()  # Reports of children, which will report again.
    killed_processes: tuple[str, ...] = ()  # Background commands that ended with it.

    @classmethod
    def read(cls, stored: Any) -> "Revival":
        """From its JSON, in which each tuple is a list."""
        flat = cls._make(_as_tuples(cls(*stored)))
        return flat._replace(children=tuple(map(cls.read, flat.children)))


def _as_tuples(fields: tuple[Any, ...]) -> list[Any]:
    return [tuple(each) if isinstance(each, list) else each for each in fields]


class ReportState(NamedTuple):
    """How far a background child's report has got. If that changes, its parent needs a cut too."""

    parent_has_ended: bool
    read_seq: int | None  # That of the message, if the parent's present attempt has taken it.


class FirstRevival(NamedTuple):
    """A revival that no revived parent will ask for, with the facts that its plan relies on."""

    revival: Revival
    lineage: tuple[str, ...]
    had_ended: bool
    report: ReportState | None  # Of a background child.


class PlannedRetry(NamedTuple):
    summary: RetryPlan
    revivals: list[FirstRevival]  # Each after its ancestors.


class FailedTurn(NamedTuple):
    """The turn that a redelivered message goes on with."""

    tree_id: str
    turn: int
    attempt: int
    length: int  # Of its journal.
    first_key: str
    nonce: str
    revival: Revival

    @classmethod
    def read(cls, stored: Any) -> "FailedTurn":
        turn = cls(*stored)
        return turn._replace(revival=Revival.read(turn.revival))


class LastCut(NamedTuple):
    """The latest cut of an attempt's journal."""

    seq: int  # Children from before it no longer answer the operations that spawned them.
    kept: int  # Its `Revival.cut`.
    length: int  # Of the journal, just after it.
    first_key: str  # The stem of the ids that the journal began with.
    keep: Sequence[str]

"""Journals. The supervisor alone orders their entries, and a turn hears of nothing else.

So running a turn and replaying it are the same act: feed it the entries in order.
"""

from typing import Any, NamedTuple, Protocol

from retinue.protocol.values import Entry, EntryKind
from retinue.supervisor.core.kernel import accounts, attempts, slots
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, WaitKind, WaitRow


class Call(Protocol):
    """Whatever names an operation: the command that began it, its wait, or a spawned child."""

    @property
    def operation(self) -> int: ...
    @property
    def call(self) -> str: ...


class Unasked(NamedTuple):
    """Names an entry that no command of the turn's asked for."""

    operation: int
    call: str


def note(
    state: State,
    session: SessionRow,
    call: Call,
    kind: str,
    data: Any = None,
    payload: str | None = None,
) -> None:
    """Append an entry that gives the turn nothing to do."""
    position = session.attempt.position
    entry = Entry(position, state.now, call.operation, call.call, kind, data, payload)
    if session.accounts.crashed_at_position == position:
        accounts.note_entry_after_crash(state, session, entry)
    attempts.add_entry(state, session, entry)
    state.agenda.feeds.setdefault(session, []).append(entry)


def append(
    state: State,
    session: SessionRow,
    call: Call,
    kind: str,
    data: Any = None,
    payload: str | None = None,
) -> None:
    """Append an entry, and wake the session for it."""
    if not session.has_code_to_run:
        return  # Nothing would read it.
    note(state, session, call, kind, data, payload)
    attempts.note_woken(session)
    slots.wake(state, session)


def answer(
    state: State, session: SessionRow, call: Call, data: Any = None, payload: str | None = None
) -> None:
    append(state, session, call, EntryKind.VALUE.value, data, payload)


def opened(state: State, session: SessionRow, call: Call) -> None:
    note(state, session, call, EntryKind.OPENED.value)


def add_wait(
    state: State,
    session: SessionRow,
    call: Call,
    kind: WaitKind,
    target: str | None = None,
    until: float | None = None,
) -> WaitRow:
    wait = WaitRow(session.id, call.operation, state.next_seq(), call.call, kind, target, until)
    state.put(wait)
    index_wait(state, session, wait)
    return wait


def index_wait(state: State, session: SessionRow, wait: WaitRow) -> None:
    session.waits[wait.operation] = wait
    if wait.until is not None:
        state.alarms.set(("timer", session.id, wait.operation), wait.until)
    elif wait.kind is WaitKind.MAIL:
        session.receiver = wait
    elif wait.kind in (WaitKind.JOIN, WaitKind.STOP):
        state.followers.setdefault(wait.target or "", {})[wait] = None


def drop_wait(state: State, session: SessionRow, wait: WaitRow) -> None:
    del session.waits[wait.operation]
    state.delete(wait)
    if wait.until is not None:
        state.alarms.clear(("timer", session.id, wait.operation))
    elif wait.kind is WaitKind.MAIL:
        session.receiver = None
    elif wait.kind in (WaitKind.JOIN, WaitKind.STOP):
        followers = state.followers[wait.target or ""]
        del followers[wait]
        if not followers:
            del state.followers[wait.target or ""]
    elif wait.kind is WaitKind.LIMITER:
        rate = state.limiters[wait.target or ""]
        rate.used -= wait.granted
        rate.queue.pop(wait, None)
        state.agenda.limiters[rate] = None


def resolve(
    state: State, session: SessionRow, wait: WaitRow, data: Any = None, payload: str | None = None
) -> None:
    drop_wait(state, session, wait)
    answer(state, session, wait, data, payload)


def discard(state: State, session: SessionRow) -> None:
    """Delete the journal of an attempt that another replaces."""
    attempt = session.attempt
    if attempt.position:
        state.changes.dropped_journals.append((session.id, attempt.turn, attempt.number))

"""Changes a session's `Attempt`. No other module assigns its fields."""

from retinue.protocol.values import Entry
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import NewEntry
from retinue.supervisor.core.state.rows import Attempt, SessionRow


def _edit(state: State, session: SessionRow) -> Attempt:
    state.put(session)
    return session.attempt


def start(state: State, session: SessionRow) -> None:
    _edit(state, session).started_at = state.now


def set_deadline(state: State, session: SessionRow, deadline: float | None) -> None:
    _edit(state, session).deadline = deadline
    if deadline is None:
        state.alarms.clear(("deadline", session.id))
    else:
        state.alarms.set(("deadline", session.id), deadline)


def add_entry(state: State, session: SessionRow, entry: Entry) -> None:
    attempt = _edit(state, session)
    attempt.position += 1
    state.changes.entries.append(NewEntry(session.id, attempt.turn, attempt.number, entry))


def note_woken(session: SessionRow) -> None:
    session.attempt.woken_at = session.attempt.position


def note_heard(state: State, session: SessionRow, position: int) -> None:
    _edit(state, session).heard = position


def note_progress(session: SessionRow, done: float, total: float | None) -> None:
    session.attempt.progress = done, total


def set_blocked(state: State, session: SessionRow, reason: str, error: str) -> None:
    _edit(state, session).blocked = [reason, error]


def set_result(state: State, session: SessionRow, payload: str | None) -> None:
    _edit(state, session).result = payload


def replace(state: State, session: SessionRow, turn: int, number: int) -> None:
    """Give the session a fresh attempt with an empty journal. Only the deadline carries over."""
    session.attempt = Attempt(turn, number, session.attempt.deadline)
    state.put(session)

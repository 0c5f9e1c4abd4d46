"""Changes a session's `Attempt`, and the options that it runs with. No other module does."""

from retinue.protocol.revivals import LastCut, Revival
from retinue.protocol.session_commands import Block
from retinue.protocol.values import Entry, Options
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import NewEntry
from retinue.supervisor.core.state.rows import Attempt, SessionRow, intern


def _edit(state: State, session: SessionRow) -> Attempt:
    state.put(session)
    return session.attempt


def start(state: State, session: SessionRow) -> None:
    if session.attempt.started_at is None:  # A revived turn's replay reads the same clock.
        _edit(state, session).started_at = state.now


def set_options(state: State, session: SessionRow, options: Options) -> None:
    session.options = intern(options)
    state.put(session)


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


def note_warned(session: SessionRow) -> None:
    session.attempt.is_warned = True


def set_blocked(state: State, session: SessionRow, block: Block | None) -> None:
    _edit(state, session).blocked = None if block is None else [*block]


def set_revival(state: State, session: SessionRow, revival: Revival | None) -> None:
    attempt = _edit(state, session)
    attempt.revival, attempt.blocked = revival, None


def note_cut(state: State, session: SessionRow, cut: LastCut) -> None:
    attempt = _edit(state, session)
    attempt.last_cut = cut
    attempt.heard = min(attempt.heard, cut.kept - 1)  # What the turn prints from there on is new.


def adopt_journal(state: State, session: SessionRow, length: int) -> None:
    attempt = _edit(state, session)
    attempt.position = attempt.heard = length


def reopen(state: State, session: SessionRow) -> None:
    attempt = _edit(state, session)
    attempt.result = attempt.deadline = None


def set_result(state: State, session: SessionRow, payload: str | None) -> None:
    _edit(state, session).result = payload


def replace(state: State, session: SessionRow, turn: int, number: int) -> None:
    """Give the session a fresh attempt with an empty journal. Only the deadline carries over."""
    session.attempt = Attempt(turn, number, session.attempt.deadline)
    state.put(session)

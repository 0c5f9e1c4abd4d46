"""Changes a session's phase, status and ending. No other module assigns them."""

from retinue.model import statuses
from retinue.model.statuses import Status
from retinue.protocol.values import Ending
from retinue.supervisor.core.kernel import accounts
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import ALARMS, CLEANUP, TRANSITIONS, Trigger
from retinue.supervisor.core.state.rows import SessionRow


def fire(state: State, session: SessionRow, trigger: Trigger, until: float | None = None) -> None:
    """Move to the phase that the table gives. One that has a time limit needs `until`."""
    before = session.phase
    assert trigger in TRANSITIONS[before], f"{session.id} is {before}, and cannot {trigger}"
    after = session.phase = TRANSITIONS[before][trigger]
    state.put(session)
    if before in ALARMS and ALARMS[before] != ALARMS.get(after):
        session.phase_until = None
        state.alarms.clear((ALARMS[before], session.id))
    if until is not None:
        session.phase_until = until
        state.alarms.set((ALARMS[after], session.id), until)


def end(state: State, session: SessionRow, ending: Ending) -> None:
    """Give the attempt its ending, or a new one. Code that is cleaning up goes on."""
    if session.ending is None and session.phase not in CLEANUP:
        fire(state, session, Trigger.END)
    session.ending = ending
    state.put(session)


def renew(state: State, session: SessionRow, status: Status) -> None:
    """Clear the ending of a session that goes on."""
    fire(state, session, Trigger.RENEW)
    session.ending = None
    set_status(state, session, status)


def finish(state: State, session: SessionRow, status: Status) -> None:
    fire(state, session, Trigger.FINISH)
    session.ended_at = state.now
    set_status(state, session, status)


def revive(state: State, session: SessionRow, status: Status) -> None:
    fire(state, session, Trigger.REVIVE)
    session.ending = session.ended_at = None
    set_status(state, session, status)


def set_status(state: State, session: SessionRow, status: Status) -> None:
    before = session.status
    if status is before:
        return
    assert status in statuses.TRANSITIONS[before], f"{session.id}: {before} to {status}"
    session.status = status
    state.put(session)
    accounts.count_in_ancestors(state, session, (before.value, -1), (status.value, +1))

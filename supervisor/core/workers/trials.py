"""Replays waiting sessions under code that may be new, to learn early whether it still fits them.

Only a few are replayed at a time, so that new work never queues behind them. A session that wakes
before its turn is replayed then, so nothing is lost if a new supervisor forgets the rest.
"""

from retinue.model.statuses import Status
from retinue.supervisor.core.kernel import holds, slots, transitions
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import HOLDS_SLOT, Phase

_AT_A_TIME = 16


def try_new_code(state: State) -> None:
    for session in list(state.sessions.values()):
        if session.ending is None and session.status is Status.BLOCKED:
            transitions.set_status(state, session, Status.RUNNING)
            slots.wake(state, session)  # Nothing else would wake it.
        elif session.status is Status.RUNNING and session.phase is Phase.PARKED:
            state.trials.due[session] = None


def admit(state: State) -> None:
    trials = state.trials
    trials.running = [each for each in trials.running if each.phase in HOLDS_SLOT]
    while trials.due and len(trials.running) < _AT_A_TIME:
        session, _ = trials.due.popitem(last=False)
        is_waiting = session.status is Status.RUNNING and session.phase is Phase.PARKED
        if is_waiting and not holds.is_held(state, session):
            slots.wake(state, session)
            trials.running.append(session)

"""`max_children`: a child holds one of its parent's slots only while it has work to do."""

from retinue.model.statuses import Status
from retinue.supervisor.core.kernel import transitions
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import HAS_WORK, HOLDS_SLOT, TRANSITIONS, Trigger
from retinue.supervisor.core.state.rows import ChildSlots, SessionRow

_RUNNABLE = (Status.QUEUED, Status.RUNNING, Status.DELIVERING)


def wake(state: State, session: SessionRow) -> None:
    """Queue a session that has something to do for a slot, unless it is backing off."""
    if Trigger.WAKE in TRANSITIONS[session.phase] and session.status in _RUNNABLE:
        transitions.fire(state, session, Trigger.WAKE)
        index(state, session)


def index(state: State, session: SessionRow) -> None:
    """Count the slot that the session holds, or queue it for the one that it wants."""
    parent = state.parent_of(session)
    if session.phase in HOLDS_SLOT:
        _occupy(state, session, parent)
    elif parent is None:
        _grant(state, session, parent)
    else:
        slots = _slots_of(parent)
        # Begun work goes first, or a wide fan-out would start everything and finish nothing.
        (slots.new if session.status is Status.QUEUED else slots.woken)[session] = None
        state.agenda.parents[parent] = None


def admit(state: State, parent: SessionRow) -> None:
    """Give the parent's free slots to the children that are next."""
    slots = _slots_of(parent)
    limit = state.policy_of(parent).limits.max_children
    while slots.used < limit and (queue := slots.woken or slots.new):
        _grant(state, queue.popitem(last=False)[0], parent)
    if not slots.used:
        parent.slots = None  # A parent whose children only wait keeps no empty queues.


def _grant(state: State, session: SessionRow, parent: SessionRow | None) -> None:
    transitions.fire(state, session, Trigger.GRANT)
    _occupy(state, session, parent)


def _occupy(state: State, session: SessionRow, parent: SessionRow | None) -> None:
    if parent is not None:
        _slots_of(parent).used += 1
    if session.placement.worker_id is None:
        state.agenda.unplaced.add(session)
    else:
        state.workers[session.placement.worker_id].active += 1
        state.agenda.feeds.setdefault(session, [])


def release(state: State, session: SessionRow) -> None:
    """Give up the slot, or the place in the queue for one."""
    if session.phase not in HAS_WORK:
        return
    held_slot = session.phase in HOLDS_SLOT
    transitions.fire(state, session, Trigger.RELEASE)
    if held_slot:
        _leave_placement(state, session)
    parent = state.parent_of(session)
    if parent is None:
        return
    slots = _slots_of(parent)
    if held_slot:
        slots.used -= 1
        state.agenda.parents[parent] = None
    else:
        slots.new.pop(session, None)
        slots.woken.pop(session, None)


def _leave_placement(state: State, session: SessionRow) -> None:
    if session.placement.worker_id is not None:
        state.workers[session.placement.worker_id].active -= 1
        return
    state.agenda.unplaced.discard(session)
    state.awaiting_worker.pop(session, None)
    for id in session.lineage if state.held else ():
        state.held.get(id, {}).pop(session, None)
    if (home := state.workers.get(session.placement.home_id or "")) is not None:
        home.expected.pop(session, None)
        state.agenda.vacated[home] = 0


def back_off(state: State, session: SessionRow, delay: float) -> None:
    """Wake a session that is on no worker after this delay, and not before."""
    release(state, session)
    transitions.fire(state, session, Trigger.BACK_OFF, state.now + delay)


def _slots_of(parent: SessionRow) -> ChildSlots:
    if parent.slots is None:
        parent.slots = ChildSlots()
    return parent.slots

"""`max_children`: a child holds one of its parent's slots only while it has work to do."""

from retinue.model.statuses import Status
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import Activity, ChildSlots, SessionRow

_RUNNABLE = (Status.QUEUED, Status.RUNNING, Status.DELIVERING)


def wake(state: State, session: SessionRow) -> None:
    """The session has something to do: queue it for a slot, unless it is backing off."""
    if session.activity is not Activity.WAITING or session.wake_at is not None:
        return
    if session.status in _RUNNABLE:
        session.activity = Activity.READY
        state.put(session)
        enqueue(state, session)


def enqueue(state: State, session: SessionRow) -> None:
    parent = state.parent_of(session)
    if parent is None or session.ending is not None:  # Cleaning up waits for nobody.
        grant(state, session)
        return
    slots = slots_of(parent)
    # Work that has begun goes first, or a wide fan-out would start everything and finish nothing.
    (slots.new if session.status is Status.QUEUED else slots.woken)[session] = None
    state.agenda.parents[parent] = None


def admit(state: State, parent: SessionRow) -> None:
    slots = slots_of(parent)
    limit = state.policy_of(parent).limits.max_children
    while slots.used < limit and (queue := slots.woken or slots.new):
        grant(state, queue.popitem(last=False)[0])


def grant(state: State, session: SessionRow) -> None:
    session.activity = Activity.ACTIVE
    state.put(session)
    if (parent := state.parent_of(session)) is not None:
        slots_of(parent).used += 1
    if session.worker_id is None:
        state.agenda.unplaced.add(session)
    else:
        state.workers[session.worker_id].active += 1
        state.agenda.feeds.setdefault(session, [])


def release(state: State, session: SessionRow) -> None:
    """Give up the slot, or the place in the queue for one."""
    was, session.activity = session.activity, Activity.WAITING
    if was is Activity.WAITING:
        return
    state.put(session)
    if was is Activity.ACTIVE:
        _leave_placement(state, session)
    parent = state.parent_of(session)
    if parent is None:
        return
    slots = slots_of(parent)
    if was is Activity.ACTIVE:
        slots.used -= 1
        state.agenda.parents[parent] = None
    else:
        slots.new.pop(session, None)
        slots.woken.pop(session, None)


def _leave_placement(state: State, session: SessionRow) -> None:
    if session.worker_id is not None:
        state.workers[session.worker_id].active -= 1
        return
    state.agenda.unplaced.discard(session)
    state.homeless.pop(session, None)
    if (home := state.workers.get(session.home_id or "")) is not None:
        home.expected.pop(session, None)
        state.agenda.vacated[home] = 0


def wake_later(state: State, session: SessionRow, delay: float) -> None:
    session.wake_at = state.now + delay
    state.put(session)
    state.alarms.set(("wake", session.id), session.wake_at)


def end_backoff(state: State, session: SessionRow) -> None:
    if session.wake_at is not None:
        session.wake_at = None
        state.alarms.clear(("wake", session.id))


def slots_of(parent: SessionRow) -> ChildSlots:
    if parent.slots is None:
        parent.slots = ChildSlots()
    return parent.slots

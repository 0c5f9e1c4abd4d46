"""Puts sessions on workers, sends them new entries there, and takes them off again.

No other module assigns the fields of a session's `Placement`.
"""

from retinue.model.statuses import Kind, Status
from retinue.protocol.effects import Drop, Feed, Start
from retinue.protocol.session_commands import Idle, Issued, Yield
from retinue.supervisor.core.kernel import attempts, journal, setups, slots, transitions
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import CLEANUP, HAS_WORK, WANTS_SLOT, Trigger
from retinue.supervisor.core.state.rows import (
    MessageStage,
    Placement,
    SessionRow,
    WaitKind,
    WorkerRow,
)
from retinue.supervisor.core.workers import limiters

# Waking a parked session replays its journal, so one with a long journal stays for longer.
_STAY_PER_ENTRY_S = 0.01


def _edit(state: State, session: SessionRow) -> Placement:
    state.put(session)
    return session.placement


def place(state: State, session: SessionRow, worker: WorkerRow) -> None:
    transitions.fire(state, session, Trigger.PLACE)
    placement = _edit(state, session)
    placement.worker_id = worker.id
    placement.incarnation += 1
    worker.sessions[session] = None
    worker.active += 1
    state.agenda.feeds.pop(session, None)
    if session.status is Status.QUEUED:
        _start_attempt(state, session)
    elif session.status is Status.DELIVERING and session.ending is None:
        attempts.set_deadline(state, session, state.now + state.policy_of(session).delivery.timeout)
    state.tell(worker.id, start_of(state, session))


def _start_attempt(state: State, session: SessionRow) -> None:
    transitions.set_status(state, session, Status.RUNNING)
    attempts.start(state, session)
    if session.attempt.deadline is None and session.options.timeout is not None:
        attempts.set_deadline(state, session, state.now + session.options.timeout)
    state.audit("started", session.id, attempt=session.attempt.number)


def set_home(state: State, session: SessionRow, worker: WorkerRow) -> None:
    _edit(state, session).home_id = worker.id


def suspect(state: State, session: SessionRow, home: WorkerRow) -> None:
    """Send a session that may have killed its worker to this one, with other suspects."""
    _edit(state, session).suspicion += 1
    set_home(state, session, home)


def blame(state: State, session: SessionRow) -> None:
    """Mark a session that killed its worker, so that it runs on one of its own."""
    placement = _edit(state, session)
    placement.suspicion += 1
    placement.suspected_at, placement.home_id = state.now, None


def clear_suspicion(state: State, session: SessionRow) -> None:
    _edit(state, session).suspicion = 0


def start_of(state: State, session: SessionRow) -> Start:
    tree = state.tree_of(session)
    messages, delivering = None, session.status is Status.DELIVERING
    if session.kind is Kind.CONVERSATION:
        taken = session.mailbox.taken.values()
        messages = tuple(each.encoded for each in taken if each.stage is MessageStage.OPENING)
    return Start(
        session.id,
        session.placement.incarnation,
        session.agent,
        session.label,
        session.lineage,
        tree.route,
        tree.principal,
        tree.id,
        session.attempt.turn,
        session.attempt.number,
        session.attempt.started_at or state.now,
        session.attempt.position,
        session.attempt.heard,
        session.memory_version,
        session.attempt.result if delivering else session.payload,
        messages,
        tree.policy.limits.max_payload_bytes,
        delivering,
        state.sessions[session.root_id].created_at,
        tree.nonce,
        setups.is_inherited(state, tree),
        setups.lacking(state, tree),
        schedule_id=tree.schedule_id,
        due_at=tree.due_at,
        first_key=None if session.attempt.last_cut is None else session.attempt.last_cut.first_key,
    )


def feed_all(state: State) -> None:
    feeds, state.agenda.feeds = state.agenda.feeds, {}
    for session, entries in feeds.items():
        # One that waits for a slot is fed when it gets one, and reads what it missed.
        if session.placement.worker_id is not None and session.phase not in WANTS_SLOT:
            effect = Feed(
                session.id, session.placement.incarnation, session.attempt.position, entries
            )
            state.tell(session.placement.worker_id, effect)


def note_idle(state: State, session: SessionRow, issued: Issued, idle: Idle) -> None:
    if idle.position < session.attempt.woken_at or session.ending is not None:
        return  # More is on its way to it.
    slots.release(state, session)
    if session.attempt.blocked is not None:
        attempts.set_blocked(state, session, None)
    # A step that waits for its limiter has yet to show that it is harmless.
    if session.placement.suspicion and not _awaits_limiter(session):
        clear_suspicion(state, session)
    schedule_parking(state, session)


def note_yield(state: State, session: SessionRow, issued: Issued, offer: Yield) -> None:
    if offer.position >= session.attempt.woken_at:  # Or else it reads on, and offers again.
        move(state, session)


def move(state: State, session: SessionRow) -> None:
    """Take a session off its worker, for a drain or a hold. It replays later, at no cost."""
    had_work = unplace(state, session)
    if had_work and session.has_code_to_run:
        slots.wake(state, session)
    elif session.has_code_to_run:
        state.trials.due[session] = None  # Its next worker may have other code.


def schedule_parking(state: State, session: SessionRow) -> None:
    stay = state.policy_of(session).limits.park_after
    if stay:
        stay += session.attempt.position * _STAY_PER_ENTRY_S
    state.alarms.set(("park", session.id), state.now + stay)


def park(state: State, session: SessionRow) -> None:
    """Take a session that only waits out of memory. The next entry brings it back."""
    if session.phase not in HAS_WORK and not _awaits_limiter(session):
        unplace(state, session)


def _awaits_limiter(session: SessionRow) -> bool:
    return any(wait.kind is WaitKind.LIMITER for wait in session.waits.values())


def unplace(state: State, session: SessionRow, *, drop: bool = True, linger: bool = False) -> bool:
    """End this placement: whatever it sends from now on is refused. True if work was cut."""
    had_work = session.phase in HAS_WORK
    slots.release(state, session)
    if session.placement.worker_id is None:
        return had_work
    worker = state.workers[session.placement.worker_id]
    del worker.sessions[session]
    transitions.fire(state, session, Trigger.UNPLACE)
    _edit(state, session).worker_id = None
    state.alarms.clear(("park", session.id))
    if session.attempt.revival is not None:
        state.agenda.unsettled[session] = None
    if session.status is Status.DELIVERING:  # Its deadline is for one try, on one worker.
        attempts.set_deadline(state, session, None)
    if drop:
        state.tell(worker.id, Drop(session.id, session.placement.incarnation))
    if worker.dedicated or worker.drained_at is not None:
        state.agenda.vacated[worker] = state.policy_of(session).limits.park_after if linger else 0
    return limiters.release_all(state, session) or had_work


def dismiss(state: State, session: SessionRow, *, drop: bool = True, linger: bool = False) -> None:
    """Take a session off its worker, because its code has ended or is fenced off."""
    unplace(state, session, drop=drop, linger=linger)
    if session.phase in CLEANUP:
        transitions.fire(state, session, Trigger.END)
    state.agenda.unsettled[session] = None


def drop_waits(state: State, session: SessionRow) -> None:
    for wait in list(session.waits.values()):
        journal.drop_wait(state, session, wait)

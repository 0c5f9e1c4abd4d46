"""Putting sessions on workers, feeding them there, and taking them off again."""

from retinue.model.statuses import Kind, Status
from retinue.protocol.effects import Drop, Feed, Start
from retinue.protocol.session_commands import Issued, Waiting, Yield
from retinue.supervisor.core.kernel import cancellation, journal, setups, slots
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import (
    Activity,
    MessageStage,
    SessionRow,
    WaitKind,
    WorkerRow,
)
from retinue.supervisor.core.workers import limiters, worker_choice

STARTS_PER_BATCH = 200
# Waking a parked session replays its journal, so one with a long journal stays for longer.
_STAY_PER_ENTRY_S = 0.01


def place_ready(state: State) -> None:
    unplaced = state.agenda.unplaced
    for _ in range(STARTS_PER_BATCH):
        if not unplaced or state.paused:
            return
        session = unplaced.pop()
        if session.status is Status.QUEUED and (ending := cancellation.doom(state, session)):
            cancellation.end_attempt(state, session, ending)
        elif (worker := worker_choice.choose_worker(state, session)) is not None:
            _place(state, session, worker)


def _place(state: State, session: SessionRow, worker: WorkerRow) -> None:
    session.worker_id = worker.id
    session.incarnation += 1
    worker.sessions[session] = None
    worker.active += 1
    state.put(session)
    state.agenda.feeds.pop(session, None)
    if session.status is Status.QUEUED:
        _start_attempt(state, session)
    elif session.status is Status.DELIVERING and session.ending is None:
        session.deadline = state.now + state.policy_of(session).delivery.timeout
        state.alarms.set(("deadline", session.id), session.deadline)
    state.tell(worker.id, start_of(state, session))


def _start_attempt(state: State, session: SessionRow) -> None:
    state.set_status(session, Status.RUNNING)
    session.started_at = state.now
    if session.deadline is None and session.options.timeout is not None:
        session.deadline = state.now + session.options.timeout
        state.alarms.set(("deadline", session.id), session.deadline)
    state.audit("started", session.id, attempt=session.attempt)


def start_of(state: State, session: SessionRow) -> Start:
    tree = state.tree_of(session)
    messages, delivering = None, session.status is Status.DELIVERING
    if session.kind is Kind.CONVERSATION:
        taken = session.mailbox.taken.values()
        messages = tuple(each.encoded for each in taken if each.stage is MessageStage.OPENING)
    return Start(
        session.id,
        session.incarnation,
        session.agent,
        session.label,
        session.lineage,
        tree.route,
        tree.principal,
        tree.id,
        session.turn,
        session.attempt,
        session.started_at or state.now,
        session.position,
        session.heard,
        session.memory_version,
        session.result if delivering else session.payload,
        messages,
        tree.policy.limits.max_payload_bytes,
        delivering,
        state.sessions[session.root_id].created_at,
        tree.nonce,
        setups.is_inherited(state, tree),
        setups.lacking(state, tree),
    )


def feed_all(state: State) -> None:
    feeds, state.agenda.feeds = state.agenda.feeds, {}
    for session, entries in feeds.items():
        # One that waits for a slot is fed when it gets one, and reads what it missed.
        if session.worker_id is not None and session.activity is not Activity.READY:
            effect = Feed(session.id, session.incarnation, session.position, entries)
            state.tell(session.worker_id, effect)


def note_waiting(state: State, session: SessionRow, issued: Issued, waiting: Waiting) -> None:
    if waiting.position < session.woken_at or session.ending is not None:
        return  # More is on its way to it.
    slots.release(state, session)
    # A step that waits for its limiter has yet to show that it is harmless.
    if session.suspicion and not _awaits_limiter(session):
        session.suspicion = 0
    schedule_parking(state, session)


def note_yield(state: State, session: SessionRow, issued: Issued, offer: Yield) -> None:
    if offer.position >= session.woken_at:  # Or else it has more to read, and will offer again.
        move(state, session)


def move(state: State, session: SessionRow) -> None:
    """Take a session off a draining worker. It replays on another, at no cost."""
    unplace(state, session)
    if session.has_code_to_run:
        slots.wake(state, session)


def schedule_parking(state: State, session: SessionRow) -> None:
    stay = state.policy_of(session).limits.park_after
    if stay:
        stay += session.position * _STAY_PER_ENTRY_S
    state.alarms.set(("park", session.id), state.now + stay)


def park(state: State, session: SessionRow) -> None:
    """Take a session that only waits out of memory. The next entry brings it back."""
    if session.activity is not Activity.WAITING:
        return
    if not _awaits_limiter(session):
        unplace(state, session)


def _awaits_limiter(session: SessionRow) -> bool:
    return any(wait.kind is WaitKind.LIMITER for wait in session.waits.values())


def unplace(state: State, session: SessionRow, *, drop: bool = True, linger: bool = False) -> bool:
    """End this placement: whatever it sends from now on is refused. True if work was cut."""
    had_work = session.activity is not Activity.WAITING
    slots.release(state, session)
    if session.worker_id is None:
        return had_work
    worker = state.workers[session.worker_id]
    del worker.sessions[session]
    session.worker_id = None
    state.put(session)
    state.alarms.clear(("park", session.id))
    if session.status is Status.DELIVERING:  # Its deadline is for one try, on one worker.
        session.deadline = None
        state.alarms.clear(("deadline", session.id))
    if drop:
        state.tell(worker.id, Drop(session.id, session.incarnation))
    if worker.dedicated or worker.drained_at is not None:
        state.agenda.vacated[worker] = state.policy_of(session).limits.park_after if linger else 0
    return limiters.release_all(state, session) or had_work


def dismiss(state: State, session: SessionRow, *, drop: bool = True, linger: bool = False) -> None:
    """The attempt's code is over, by its own word or because it is fenced off."""
    unplace(state, session, drop=drop, linger=linger)
    if session.fence_at is not None:
        session.fence_at = None
        state.put(session)
        state.alarms.clear(("fence", session.id))
    state.agenda.unsettled[session] = None


def drop_waits(state: State, session: SessionRow) -> None:
    for wait in list(session.waits.values()):
        journal.drop_wait(state, session, wait)

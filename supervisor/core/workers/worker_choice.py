"""Which worker a session goes to."""

from retinue.model.statuses import Status
from retinue.model.workers import DEFAULT_GROUP
from retinue.supervisor.core.kernel import cancellation, holds, slots
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, WorkerRow
from retinue.supervisor.core.workers import fleet, placement

STARTS_PER_BATCH = 200
# How long a session that was blamed for the loss of a worker is kept off the shared ones.
BLAME_LASTS_S = 600
# Each is a process that takes a core for about a second to start.
_MAX_STARTING = 4
_MAX_BUSY_DEDICATED = 64


def place_ready(state: State) -> None:
    unplaced = state.agenda.unplaced
    for _ in range(STARTS_PER_BATCH):
        if not unplaced or state.paused:
            return
        session = unplaced.pop()
        if session.status is Status.QUEUED and (
            ending := cancellation.pending_ending(state, session)
        ):
            cancellation.end_attempt(state, session, ending)
        elif (paused := holds.pause_over(state, session)) is session:
            slots.release(state, session)  # Its siblings may use the slot.
        elif paused is not None:
            state.held.setdefault(paused.id, {})[session] = None
        elif (worker := _choose_worker(state, session)) is not None:
            placement.place(state, session, worker)


def worker_group_of(state: State, session: SessionRow) -> str:
    """The session's group of workers, or the default one if that has been removed."""
    return (
        session.options.on if session.options.on in state.settings.worker_groups else DEFAULT_GROUP
    )


def is_isolated(state: State, session: SessionRow) -> bool:
    return session.options.isolated or state.settings.isolated


def _runs_alone(state: State, session: SessionRow) -> bool:
    blamed_at = session.placement.suspected_at
    is_blamed = blamed_at is not None and state.now < blamed_at + BLAME_LASTS_S
    return is_blamed or is_isolated(state, session)


def _choose_worker(state: State, session: SessionRow) -> WorkerRow | None:
    """A worker that is ready. Without one, the session waits where it will be found again."""
    if session.placement.suspicion or _runs_alone(state, session):
        return _dedicated_worker(state, session)
    worker_group = state.worker_groups.get(worker_group_of(state, session))
    if not worker_group:
        state.awaiting_worker[session] = None
        return None
    least = min(worker_group, key=_load)
    # Beside its parent a child's round trip needs fewer calls; a conversation's history is cached.
    parent = state.parent_of(session)
    near = state.workers.get(
        (session.placement.home_id if parent is None else parent.placement.worker_id) or ""
    )
    chosen = near if near in worker_group and near.active <= least.active else least
    if session.status is Status.DELIVERING:  # Where its turn ran, it is already prepared.
        home = state.workers.get(session.placement.home_id or "")
        chosen = home if home in worker_group else chosen
    placement.set_home(state, session, chosen)
    return chosen


def _load(worker: WorkerRow) -> int:
    return worker.active


def _dedicated_worker(state: State, session: SessionRow) -> WorkerRow | None:
    home = state.workers.get(session.placement.home_id or "")
    if home is None or not home.dedicated or home.drained_at is not None:
        home = _next_home(state, session)
        if home is None:
            state.awaiting_worker[session] = None
            return None
        placement.set_home(state, session, home)
    if home.pid is not None:
        return home
    home.expected[session] = None
    return None


def _next_home(state: State, session: SessionRow) -> WorkerRow | None:
    """Find or launch a dedicated worker. Suspects that shared one share the next, to save many."""
    last_id = None if _runs_alone(state, session) else session.placement.home_id
    if last_id is not None:
        for worker in state.workers.values():
            if worker.replaces == last_id and worker.drained_at is None:
                return worker
    if _room_for_dedicated(state) <= 0:
        return None
    home = fleet.launch_dedicated(state, worker_group_of(state, session))
    home.replaces = last_id
    return home


def _room_for_dedicated(state: State) -> int:
    if state.now < state.launch_after:
        return 0
    # Those of another group may wait for their resources for good, and must hold up nobody.
    starting = sum(
        worker.pid is None and worker.dedicated and worker.worker_group == DEFAULT_GROUP
        for worker in state.workers.values()
    )
    busy = sum(worker.dedicated and worker.active > 0 for worker in state.workers.values())
    return min(_MAX_STARTING - starting, _MAX_BUSY_DEDICATED - starting - busy)


def retry_waiting(state: State) -> None:
    """Give the sessions that found no worker another try, as far as one may succeed."""
    for _ in range(min(len(state.awaiting_worker), max(_room_for_dedicated(state), 0))):
        state.agenda.unplaced.add(state.awaiting_worker.popitem(last=False)[0])

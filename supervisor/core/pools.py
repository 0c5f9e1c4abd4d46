"""Which workers should exist, and which of them a session goes to."""

from retinue.model.statuses import Status
from retinue.supervisor.core.changes import Launch, Retire
from retinue.supervisor.core.rows import Session, Worker
from retinue.supervisor.core.state import State

DEFAULT_POOL = "default"
# At this many losses in a row, a session no longer shares a worker with the unsuspected.
SUSPECT = 2
# Each is a process that takes a core for about a second to start.
_MAX_STARTING = 4
_MAX_BUSY_DEDICATED = 64


def pool_of(session: Session) -> str:
    return session.options.on or DEFAULT_POOL


def is_isolated(state: State, session: Session) -> bool:
    return session.options.isolated or state.settings.isolated


def choose_worker(state: State, session: Session) -> Worker | None:
    """A worker that is ready. Without one, the session waits where it will be found again."""
    if is_isolated(state, session) or session.suspicion >= SUSPECT:
        return _dedicated_worker(state, session)
    pool = state.pools.get(pool_of(session))
    if not pool:
        state.homeless[session] = None
        return None
    least = min(pool, key=_load)
    # Beside its parent a child's round trip needs fewer calls; a conversation's history is cached.
    parent = state.parent_of(session)
    near = state.workers.get((session.home_id if parent is None else parent.worker_id) or "")
    chosen = near if near in pool and near.active <= least.active else least
    if session.status is Status.DELIVERING:  # Where its turn ran, it is already prepared.
        home = state.workers.get(session.home_id or "")
        chosen = home if home in pool else chosen
    session.home_id = chosen.id
    return chosen


def _load(worker: Worker) -> int:
    return worker.active


def _dedicated_worker(state: State, session: Session) -> Worker | None:
    home = state.workers.get(session.home_id or "")
    if home is None or not home.dedicated:
        if _room_for_dedicated(state) <= 0:
            state.homeless[session] = None
            return None
        home = launch(state, pool_of(session), dedicated=True)
        session.home_id = home.id
        state.put(session)
    if home.pid is not None:
        return home
    home.expected[session] = None
    return None


def _room_for_dedicated(state: State) -> int:
    if state.now < state.launch_after:
        return 0
    starting = sum(worker.pid is None for worker in state.workers.values())
    busy = sum(worker.dedicated and worker.active > 0 for worker in state.workers.values())
    return min(_MAX_STARTING - starting, _MAX_BUSY_DEDICATED - starting - busy)


def rehouse(state: State) -> None:
    """Give the sessions that found no worker another try, as far as one may succeed."""
    for _ in range(min(len(state.homeless), max(_room_for_dedicated(state), 0))):
        state.agenda.unplaced[state.homeless.popitem(last=False)[0]] = None


def launch(state: State, pool: str, *, dedicated: bool) -> Worker:
    worker = Worker(f"w_{state.next_seq()}", pool, dedicated)
    state.workers[worker.id] = worker
    state.put(worker)
    state.changes.to_fleet.append(Launch(worker.id, pool))
    return worker


def replenish(state: State) -> None:
    if state.paused or state.now < state.launch_after:
        return
    shared = sum(not worker.dedicated for worker in state.workers.values())
    for _ in range(state.settings.workers - shared):
        launch(state, DEFAULT_POOL, dedicated=False)


def welcome(state: State, worker: Worker, pid: int, node: str) -> None:
    worker.pid, worker.node = pid, node
    state.put(worker)
    if worker.dedicated:
        waiting, worker.expected = list(worker.expected), {}
        state.agenda.vacated[worker] = 0
    else:
        state.pools.setdefault(worker.pool, []).append(worker)
        waiting = list(state.homeless)
        state.homeless.clear()
    state.agenda.unplaced.update(dict.fromkeys(waiting))


def retire_vacated(state: State) -> None:
    vacated, state.agenda.vacated = state.agenda.vacated, {}
    for worker, linger in vacated.items():
        in_use = worker.sessions or worker.expected or worker.processes
        if in_use or not worker.dedicated or worker.id not in state.workers:
            continue
        if linger:
            state.alarms.set(("vacant", worker.id), state.now + linger)
        else:
            remove(state, worker, graceful=True)


def remove(state: State, worker: Worker, *, graceful: bool) -> None:
    del state.workers[worker.id]
    if worker in state.pools.get(worker.pool, ()):
        state.pools[worker.pool].remove(worker)
    state.delete(worker)
    state.alarms.clear(("vacant", worker.id))
    state.agenda.unplaced.update(worker.expected)
    state.changes.to_fleet.append(Retire(worker.id, graceful))

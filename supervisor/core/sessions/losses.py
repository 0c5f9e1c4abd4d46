"""Recovers the sessions of a lost worker, and finds the one that crashed it.

If a worker dies with several sessions at work, each becomes a suspect. The suspects are split over
separate workers, and split again at each further death, until one crashes a worker alone. Only that
one uses a restart.
"""

from enum import StrEnum
from typing import NamedTuple

from retinue.model.statuses import Status
from retinue.protocol.client_commands import DrainAll, Pause, Requested
from retinue.protocol.effects import Drop
from retinue.protocol.timing import FRESH_S
from retinue.supervisor.core.kernel import cancellation, slots, transitions
from retinue.supervisor.core.sessions import restarts, results
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import CLEANUP, HOLDS_SLOT, Phase, Trigger
from retinue.supervisor.core.state.rows import SessionRow, WorkerRow
from retinue.supervisor.core.workers import fleet, placement, processes, worker_choice

_WAYS = 4
_DRAINED_FOR_S = 30
_RELAUNCH_AFTER_S = 1.0


class Cause(StrEnum):
    DIED = "died"
    OUT_OF_MEMORY = "out_of_memory"  # Ray's memory monitor killed it.
    STALLED = "stalled"  # We replaced it, and know for whom.
    NODE_LOST = "node_lost"  # Or cut off, or ended with its driver: no session's doing.
    START_FAILED = "start_failed"
    PAUSED = "paused"


_DEATHS = (Cause.DIED, Cause.OUT_OF_MEMORY)  # Any session on the worker may have caused these.
_LAST_FAILURE = {
    Cause.DIED: "Its process died.",
    Cause.OUT_OF_MEMORY: "Ray killed its process, because the node was running out of memory.",
    Cause.STALLED: "It blocked its worker's loop.",
}


class WorkerLost(NamedTuple):
    worker_id: str
    cause: Cause
    culprit_id: str | None = None


class WorkerWornOut(NamedTuple):
    worker_id: str
    threads: int  # Those that run steps which nobody waits for any more.


class PauseLapsed(NamedTuple):
    number: int


def handle_loss(
    state: State, worker: WorkerRow, cause: Cause, culprit_id: str | None = None
) -> None:
    if cause is Cause.START_FAILED and worker.pid is not None:
        cause = Cause.DIED  # It had started, whatever its runtime made of its end.
    if cause is Cause.DIED and state.nodes and worker.node not in (None, *state.nodes):
        cause = Cause.NODE_LOST  # A supervisor that was lost with it cannot have been told how.
    sessions = list(worker.sessions)
    at_work = [each for each in sessions if each.phase in HOLDS_SLOT]
    culprit = _culprit(state, worker, cause, culprit_id, at_work)
    cut = [session for session in sessions if placement.unplace(state, session, drop=False)]
    for process in list(worker.processes.values()):
        processes.end(state, process, None)
    fleet.remove(state, worker, graceful=cause is Cause.PAUSED)
    if cause is not Cause.PAUSED:
        state.audit("worker_lost", None, cause.value, id=worker.id, sessions=len(sessions))
    if worker.pid is None and cause in (*_DEATHS, Cause.START_FAILED):
        state.launch_after = state.now + _RELAUNCH_AFTER_S
        state.alarms.set(("launch",), state.launch_after)
    for session in sessions:
        _recover(state, session, cause, is_culprit=session is culprit)
    if cause in _DEATHS and culprit is None:
        _split_suspects(state, [each for each in at_work if each.ending is None])
    for session in cut:
        if session.has_code_to_run:
            slots.wake(state, session)
    fleet.replenish(state)


def _culprit(
    state: State, worker: WorkerRow, cause: Cause, named_id: str | None, at_work: list[SessionRow]
) -> SessionRow | None:
    if cause is Cause.STALLED:
        return next((each for each in worker.sessions if each.id == named_id), None)
    if cause not in _DEATHS:
        return None
    suspects = at_work or [
        each for each in worker.sessions if worker_choice.is_isolated(state, each)
    ]
    return suspects[0] if len(suspects) == 1 else None


def _recover(state: State, session: SessionRow, cause: Cause, *, is_culprit: bool) -> None:
    was_lost = is_culprit or cause in (*_DEATHS, Cause.NODE_LOST)
    if session.ending is not None:
        # Stopped code goes on cleaning up, in the time that it has left, unless it may be to blame.
        if session.phase not in CLEANUP or is_culprit or cause in _DEATHS:
            placement.dismiss(state, session)
    elif session.status is Status.DELIVERING:
        if is_culprit:
            placement.blame(state, session)
            results.fail(state, session, "crashed")
    elif was_lost and restarts.rule_of(session).when == "never":
        cancellation.end_attempt(state, session, restarts.CRASHED)
    elif is_culprit:
        placement.blame(state, session)
        restarts.after_crash(state, session, _LAST_FAILURE[cause])


def _split_suspects(state: State, suspects: list[SessionRow]) -> None:
    for way in range(min(_WAYS, len(suspects))):
        home = fleet.launch_dedicated(state, worker_choice.worker_group_of(state, suspects[way]))
        for session in suspects[way::_WAYS]:
            placement.suspect(state, session, home)


def replace_worn_out(state: State, worn: WorkerWornOut) -> None:
    """Drain and replace a worker that has too many stuck threads, as a thread cannot be killed."""
    worker = state.workers.get(worn.worker_id)
    if worker is not None and worker.drained_at is None:
        state.warn(
            f"Worker {worker.id} is replaced, because {worn.threads:,} of its threads still run "
            "steps that timed out or were stopped. Give their blocking calls a timeout too."
        )
        fleet.drain(state, worker)
        fleet.replenish(state)


def fence(state: State, session: SessionRow) -> None:
    """Cut off stopped code whose time to clean up is over. Kill its process, if it is isolated."""
    worker = state.workers.get(session.placement.worker_id or "")
    placement.dismiss(state, session, drop=False)
    state.audit("fenced", session.id)
    if worker is None:
        return
    state.tell(worker.id, Drop(session.id, session.placement.incarnation, confirm=True))
    transitions.fire(state, session, Trigger.FENCE, state.now + FRESH_S)
    if worker_choice.is_isolated(state, session):
        for process in list(worker.processes.values()):
            processes.end(state, process, None)
        fleet.remove(state, worker, graceful=False)


def confirm_fenced(state: State, session: SessionRow) -> None:
    if session.phase is Phase.FENCED:
        transitions.fire(state, session, Trigger.EXPIRE)
        state.agenda.unsettled[session] = None


def drain_all(state: State, request: Requested, _: DrainAll) -> bool:
    """Drain every worker, and say if all are empty. Unless it is repeated, new ones soon start."""
    state.launch_after = state.now + _DRAINED_FOR_S
    state.alarms.set(("launch",), state.launch_after)
    for worker in list(state.workers.values()):
        if worker.drained_at is None:
            fleet.drain(state, worker)
    return not any(worker.sessions for worker in state.workers.values())


def evacuate(state: State, worker: WorkerRow) -> None:
    for session in list(worker.sessions):
        placement.move(state, session)


def pause(state: State, request: Requested, _: Pause) -> None:
    """Take everything off the workers, at no cost to any session."""
    state.paused = True
    state.pauses += 1
    for worker in list(state.workers.values()):
        handle_loss(state, worker, Cause.PAUSED)


def end_pause(state: State, lapsed: PauseLapsed) -> None:
    if state.paused and state.pauses == lapsed.number:
        state.paused = False
        state.firings.awake_since = state.now
        state.warn("An upgrade or a shutdown was started and then abandoned. Work goes on.")
        fleet.replenish(state)

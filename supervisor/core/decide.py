"""The core's front: `begin_batch`, then `decide` for each command, then `finish_batch`."""

from typing import Any, NamedTuple, assert_never

from retinue.protocol.client_commands import Requested
from retinue.protocol.effects import Logged, Printed
from retinue.protocol.session_commands import (
    Dropped,
    Held,
    Hello,
    Issued,
    ProcessEnded,
    WorkerCommand,
)
from retinue.supervisor.core import alarm_rules, client_rules, clock_steps, session_rules
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.kernel import cancellation, holds, slots, trees
from retinue.supervisor.core.output import delivery, redelivery
from retinue.supervisor.core.schedules import definitions, firings
from retinue.supervisor.core.sessions import groups, lifecycle, losses
from retinue.supervisor.core.sessions.losses import WorkerLost
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import Changes
from retinue.supervisor.core.workers import (
    autoscaling,
    fleet,
    limiters,
    placement,
    processes,
    trials,
    worker_choice,
)


class FromWorker(NamedTuple):
    worker_id: str
    first: int
    commands: list[WorkerCommand]


class ClientLost(NamedTuple):
    client_id: str


class ExpireHeld(NamedTuple):
    target_id: str
    cutoff: float


class ExpireSchedules(NamedTuple):
    keys: list[str]
    cutoff: float


class Pruned(NamedTuple):
    sessions_by_tree: dict[str, int]


Command = (
    FromWorker
    | Requested
    | WorkerLost
    | losses.WorkerWornOut
    | losses.PauseLapsed
    | ClientLost
    | ExpireHeld
    | ExpireSchedules
    | Pruned
    | fleet.NodesSeen
)


def begin_batch(state: State, now: float, most_alarms: int) -> None:
    clock_steps.set_time(state, now)
    if not state.paused:
        alarm_rules.ring_due(state, most_alarms)


def decide(state: State, command: Command) -> Any:
    """Apply one command to the state, and return its reply."""
    match command:
        case FromWorker():
            _from_worker(state, command)
        case Requested():
            return client_rules.serve(state, command)
        case WorkerLost(worker_id, cause, culprit_id) if worker_id in state.workers:
            losses.handle_loss(state, state.workers[worker_id], cause, culprit_id)
        case losses.WorkerWornOut():
            losses.replace_worn_out(state, command)
        case losses.PauseLapsed():
            losses.end_pause(state, command)
        case fleet.NodesSeen(nodes):
            fleet.update_nodes(state, nodes)
        case ClientLost(client_id):
            client_rules.forget_client(state, client_id)
        case ExpireHeld(id, cutoff) if id in state.sessions:
            redelivery.expire_held(state, state.sessions[id], cutoff)
        case ExpireSchedules(keys, cutoff):
            definitions.expire(state, keys, cutoff)
        case Pruned(counts):
            for id in sorted(counts.keys() & state.trees.keys()):
                trees.forget_pruned(state, state.trees[id], counts[id])
    return None


def _from_worker(state: State, batch: FromWorker) -> None:
    worker = state.workers.get(batch.worker_id)
    if worker is None:
        return
    # A worker numbers its commands and sends them until they are acknowledged. The count of those
    # decided is committed with what they did, so each takes effect once.
    for command in batch.commands[max(worker.applied - batch.first, 0) :]:
        match command:
            case Issued():
                session_rules.perform(state, worker, command)
            case Hello(pid, node):
                fleet.mark_ready(state, worker, pid, node)
            case Dropped(session_id, incarnation):
                session = state.sessions.get(session_id)
                if session is not None and session.placement.incarnation == incarnation:
                    losses.confirm_fenced(state, session)
            case Held(paused_id):
                holds.confirm(state, worker.id, paused_id)
            case ProcessEnded(process_id, payload):
                if (process := worker.processes.get(process_id)) is not None:
                    processes.end(state, process, payload)
            case Printed() | Logged():
                state.tell(None, command)
            case _:
                assert_never(command)
    worker.applied = max(worker.applied, batch.first + len(batch.commands))
    if state.changes.has_writes:  # Live output alone is not worth a commit.
        state.put(worker)


def finish_batch(state: State) -> Changes:
    """Work off the agenda, and hand over all that the batch has changed."""
    agenda = state.agenda
    cancellation.spread(state)
    while agenda.unsettled or agenda.groups or agenda.gates:
        while agenda.unsettled:
            lifecycle.settle(state, agenda.unsettled.popitem(last=False)[0])
        for group in _drain(agenda.groups):
            groups.advance(state, group)
        for gate in _drain(agenda.gates):
            gates.review(state, gate)
    while agenda.ended_firings:
        firings.note_ending(state, *agenda.ended_firings.pop(0))
    if state.firings.queue or state.firings.starting:
        firings.admit(state)
    for rate in _drain(agenda.limiters):
        limiters.grant(state, rate)
    if state.trials.due or state.trials.running:
        trials.admit(state)
    for parent in _drain(agenda.parents):
        slots.admit(state, parent)
    if state.awaiting_worker:
        worker_choice.retry_waiting(state)
    worker_choice.place_ready(state)
    placement.feed_all(state)
    while agenda.lanes:
        for key in _drain(agenda.lanes):
            delivery.advance(state, key)
    fleet.retire_vacated(state)
    if state.autoscales and state.changes.has_writes:
        autoscaling.look_soon(state)
    changes, state.changes = state.changes, Changes()
    return changes


def _drain(pending: dict[Any, None]) -> list[Any]:
    taken = list(pending)
    pending.clear()
    return taken


def next_due(state: State) -> float | None:
    """When the core wants another batch, even if no command comes."""
    agenda = state.agenda
    if agenda.to_cancel or agenda.unsettled or agenda.parents:
        return state.now
    if state.paused:
        return None
    return state.now if agenda.unplaced else state.alarms.next_time()

"""Builds the state from stored rows: at a supervisor's start, and when a command needs more."""

from dataclasses import dataclass, field

from retinue.model.statuses import RESTING, Kind
from retinue.protocol.effects import KillProcess, Resync
from retinue.supervisor.core.approvals import grants
from retinue.supervisor.core.conversations import routes
from retinue.supervisor.core.kernel import attempts, cancellation, holds, journal, mailboxes, slots
from retinue.supervisor.core.output import delivery, surfaces
from retinue.supervisor.core.schedules import definitions, firings
from retinue.supervisor.core.sessions import losses
from retinue.supervisor.core.state import State, rows
from retinue.supervisor.core.state.changes import Launch
from retinue.supervisor.core.state.phases import ALARMS, HAS_WORK
from retinue.supervisor.core.state.rows import SessionRow, WaitKind
from retinue.supervisor.core.workers import (
    autoscaling,
    fleet,
    limiters,
    placement,
    processes,
    trials,
)


@dataclass(slots=True)
class Loaded:
    """Rows from the store, each list in its stored order. A session comes with all that is its."""

    sessions: list[SessionRow] = field(default_factory=list)
    trees: list[rows.TreeRow] = field(default_factory=list)
    messages: list[rows.MessageRow] = field(default_factory=list)
    bindings: list[rows.BindingRow] = field(default_factory=list)
    visits: list[rows.VisitRow] = field(default_factory=list)
    outputs: list[rows.OutputRow] = field(default_factory=list)
    gates: list[rows.GateRow] = field(default_factory=list)
    workspaces: list[rows.WorkspaceRow] = field(default_factory=list)
    receipts: list[rows.ReceiptRow] = field(default_factory=list)
    dead_letters: list[rows.DeadLetterRow] = field(default_factory=list)
    # These are all live, and so are read only at the start.
    waits: list[rows.WaitRow] = field(default_factory=list)
    groups: list[rows.GroupRow] = field(default_factory=list)
    workers: list[rows.WorkerRow] = field(default_factory=list)
    sizes: list[rows.WorkerGroupSizeRow] = field(default_factory=list)
    processes: list[rows.ProcessRow] = field(default_factory=list)
    limiters: list[rows.LimiterRow] = field(default_factory=list)
    grants: list[rows.GrantRow] = field(default_factory=list)
    surfaces: list[rows.SurfaceRow] = field(default_factory=list)
    schedules: list[rows.ScheduleRow] = field(default_factory=list)


def install(state: State, loaded: Loaded) -> None:
    """Add rows to the state. Where it has one already, its own stands."""
    new = {each.id: each for each in loaded.sessions if each.id not in state.sessions}
    state.sessions.update(new)
    state.evictable += new.values()
    for tree in loaded.trees:
        if state.trees.setdefault(tree.id, tree) is tree:
            tree.policy = state.policy.for_route(tree.route)
            state.evictable.append(tree)
    for message in loaded.messages:
        if message.session_id in new:
            mailboxes.index(new[message.session_id], message)
    for visit in loaded.visits:
        if visit.session_id in new:
            new[visit.session_id].visited += (visit.key,)
    for output in loaded.outputs:
        if output.route is not None or output.root_id in new:
            delivery.index(state, output)
    for gate in loaded.gates:
        if state.gates.setdefault(gate.id, gate) is gate:
            state.evictable.append(gate)
    state.workspaces.update({each.key: each for each in loaded.workspaces})
    state.receipts.update({each.id: each for each in loaded.receipts})
    state.dead_letters.update({each.id: each for each in loaded.dead_letters})
    _install_bindings(state, [each for each in loaded.bindings if each.key not in state.bindings])


def _install_bindings(state: State, bindings: list[rows.BindingRow]) -> None:
    broken = []
    for binding in bindings:
        state.bindings[binding.key] = binding
        session = state.sessions.get(binding.session_id)
        if session is not None and session.kind is Kind.CONVERSATION:
            session.binding = binding
        else:
            broken.append(binding)
    for binding in broken:
        routes.repair(state, binding)


def restore(state: State, loaded: Loaded, *, reopened: bool) -> None:
    """Take over from the last supervisor. `reopened` says that its workers are gone with it."""
    live = rebuild(state, loaded)
    for size in loaded.sizes:
        if reopened or size.version != state.settings.version:
            state.delete(size)
        else:
            state.sizes[size.worker_group] = size
    for session in live:
        cancellation.cancel_children(state, session)
        is_changing = session.ending is not None or session.attempt.revival is not None
        if is_changing or session.processes or session.status in RESTING:
            state.agenda.unsettled[session] = None
    version = state.settings.version
    for worker in loaded.workers:
        if reopened or (worker.pid is None and worker.version != version):
            losses.handle_loss(state, worker, losses.Cause.NODE_LOST)
        else:
            _resync(state, worker)
    state.upgrading = any(
        each.version != version and each.drained_at is None for each in state.workers.values()
    )
    if reopened or not loaded.workers:
        trials.try_new_code(state)
    fleet.make_way_for_upgrade(state)
    fleet.replenish(state)
    fleet.finish_upgrade(state)
    fleet.warn_of_shortages(state)
    if state.autoscales:
        autoscaling.look_soon(state)


def rebuild(state: State, loaded: Loaded) -> list[SessionRow]:
    """Index all the live rows, and decide nothing. Returns the unfinished sessions."""
    state.workers = {worker.id: worker for worker in loaded.workers}
    state.limiters = {rate.name: rate for rate in loaded.limiters}
    install(state, loaded)
    live = [each for each in loaded.sessions if not each.status.is_final]
    for session in live:
        _relink(state, session)
    _restore_rest(state, loaded)
    return live


def _relink(state: State, session: SessionRow) -> None:
    parent = state.parent_of(session)
    if parent is not None:
        parent.children |= {session.id: session}
    attempts.note_woken(session)
    if session.placement.worker_id is not None:
        state.workers[session.placement.worker_id].sessions[session] = None
    if session.phase in HAS_WORK:
        slots.index(state, session)
    elif session.placement.worker_id is not None:
        placement.schedule_parking(state, session)
    if session.attempt.deadline is not None:
        state.alarms.set(("deadline", session.id), session.attempt.deadline)
    if session.phase_until is not None:
        state.alarms.set((ALARMS[session.phase], session.id), session.phase_until)


def _restore_rest(state: State, loaded: Loaded) -> None:
    for wait in loaded.waits:
        journal.index_wait(state, state.sessions[wait.session_id], wait)
        if wait.kind is WaitKind.LIMITER:
            limiters.track(state, wait)
    for group in loaded.groups:
        state.groups.setdefault(group.parent_id, {})[group.id] = group
        state.agenda.groups[group] = None
    for process in loaded.processes:
        processes.index(state, process)
    for grant in loaded.grants:
        grants.index(state, grant)
    for surface in loaded.surfaces:
        surfaces.index(state, surface)
        surfaces.start_grace(state, surface)
    for schedule in loaded.schedules:
        definitions.index(state, schedule)
        firings.arm(state, schedule)
    state.agenda.gates.update(dict.fromkeys(loaded.gates))


def _resync(state: State, worker: rows.WorkerRow) -> None:
    """Tell a worker all that it should hold, since the last supervisor's effects may be lost."""
    if worker.pid is None:
        state.changes.to_fleet.append(Launch(worker.id, worker.worker_group, worker.node))
    elif worker.dedicated:
        state.agenda.vacated[worker] = 0
    else:
        state.worker_groups.setdefault(worker.worker_group, []).append(worker)
    state.tell(worker.id, Resync([placement.start_of(state, each) for each in worker.sessions]))
    holds.tell_again(state, worker.sessions)
    if worker.drained_at is not None:
        fleet.drain(state, worker)
    for process in worker.processes.values():
        if process.killed:
            state.tell(worker.id, KillProcess(process.id))

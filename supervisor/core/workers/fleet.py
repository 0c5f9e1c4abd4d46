"""Which workers should exist, and where: groups' sizes, nodes, upgrades and draining."""

import math
from collections import Counter
from typing import NamedTuple

from retinue.model.errors import InvalidArgument
from retinue.model.workers import DEFAULT_GROUP, MAX_BY_DEFAULT
from retinue.protocol.client_commands import Requested, Scale
from retinue.protocol.effects import Drain
from retinue.supervisor.core.kernel import holds
from retinue.supervisor.core.state import Nodes, State
from retinue.supervisor.core.state.changes import Launch, Retire
from retinue.supervisor.core.state.rows import WorkerGroupSizeRow, WorkerRow
from retinue.supervisor.core.workers import trials

# By then, the sessions that are still in a step are moved all the same.
DRAIN_LIMIT_S = 600


class NodesSeen(NamedTuple):
    nodes: Nodes


def size_of(state: State, group: str) -> int:
    count = (state.sizes.get(group) or state.settings.worker_groups[group]).count
    return max(sum(_capacities(state).values()), 1) if count is None else count


def _resources(state: State, group: str) -> dict[str, float]:
    return state.settings.worker_groups[group].resources


def _capacities(state: State) -> dict[str, int]:
    """How many workers each node has room for. A node that offers no CPU gets none."""
    cpus = {node: int(offers.get("CPU", 0)) for node, offers in state.nodes.items()}
    return {node: min(count, MAX_BY_DEFAULT) for node, count in cpus.items() if count}


def _serving(state: State, group: str) -> list[WorkerRow]:
    return [
        each
        for each in state.workers.values()
        if (each.worker_group, each.version) == (group, state.settings.version)
        and not each.dedicated
        and each.drained_at is None
    ]


def launch_dedicated(state: State, group: str) -> WorkerRow:
    worker = _launch(state, group, dedicated=True)
    if _resources(state, group):
        replenish(state)
    return worker


def _launch(state: State, group: str, *, dedicated: bool) -> WorkerRow:
    # A detached worker finds its supervisor by name, which a later deployment may have taken.
    suffix = f"_{state.settings.owner_id[-6:]}" if state.settings.detached else ""
    worker = WorkerRow(f"w_{state.next_seq()}{suffix}", group, dedicated, state.settings.version)
    if not _resources(state, group):  # Otherwise Ray knows where there is room.
        peers = list(state.workers.values()) if dedicated else _serving(state, group)
        worker.node = _emptiest(state, peers)
    state.workers[worker.id] = worker
    state.put(worker)
    state.changes.to_fleet.append(Launch(worker.id, group, worker.node))
    return worker


def _crowding(state: State, workers: list[WorkerRow], node: str | None, more: int = 0) -> float:
    share = _capacities(state).get(node or "")
    return (sum(each.node == node for each in workers) + more) / share if share else math.inf


def _emptiest(state: State, workers: list[WorkerRow]) -> str | None:
    def rank(node: str) -> tuple[bool, float]:
        return any(each.node == node for each in workers), _crowding(state, workers, node, 1)

    return min(_capacities(state), key=rank, default=None)


def replenish(state: State) -> None:
    if state.paused:
        return
    for group in state.settings.worker_groups:
        serving, size = _serving(state, group), _shared_size(state, group)
        if state.now >= state.launch_after:
            for _ in range(size - len(serving)):
                _launch(state, group, dedicated=False)
        for _ in range(len(serving) - size):
            drain(state, _first_to_go(state, group))


def _shared_size(state: State, group: str) -> int:
    """How many shared workers to run. Where resources are short, dedicated ones come first."""
    size, needs = size_of(state, group), _resources(state, group)
    dedicated = [w for w in state.workers.values() if w.dedicated and w.worker_group == group]
    if not (dedicated and needs and state.nodes):
        return size
    can_grow = state.settings.worker_groups[group].max_count is not None
    if can_grow and all(each.pid is not None for each in dedicated):
        return size  # Those that find no room ask for a node.
    return min(size, max(_fits(state, needs) - len(dedicated), 0))


def _fits(state: State, needs: dict[str, float]) -> int:
    """How many workers with these needs the nodes can hold."""
    nodes = state.nodes.values()
    return sum(min(int(has.get(n, 0) / needs[n] + 1e-9) for n in needs) for has in nodes)


def _first_to_go(state: State, group: str) -> WorkerRow:
    workers = _serving(state, group)
    if state.settings.worker_groups[group].max_count is None:
        return _most_crowded(state, workers)
    # Ray's autoscaler can take a node away only once all of its workers have gone.
    neighbours = Counter(each.node for each in state.workers.values() if each.drained_at is None)
    newest_first = reversed(workers)  # The oldest may be on a node that stays in any case.
    return min(newest_first, key=lambda each: (each.pid is not None, neighbours[each.node]))


def _most_crowded(state: State, workers: list[WorkerRow]) -> WorkerRow:
    return max(workers, key=lambda w: (w.pid is None, _crowding(state, workers, w.node), -w.active))


def update_nodes(state: State, nodes: Nodes) -> None:
    """Note the cluster's nodes. One with no worker gets one, if need be from one with several."""
    state.nodes = nodes
    replenish(state)
    for group, spec in state.settings.worker_groups.items():
        for node in () if spec.resources or state.paused else _capacities(state):
            serving = _serving(state, group)
            doubled = [w for w in serving if sum(each.node == w.node for each in serving) > 1]
            if doubled and all(each.node != node for each in serving):
                drain(state, _most_crowded(state, doubled))
                replenish(state)
    warn_of_shortages(state)


def scale(state: State, request: Requested, scale: Scale) -> None:
    if scale.worker_group not in state.settings.worker_groups:
        known = ", ".join(state.settings.worker_groups)
        raise InvalidArgument(
            f"No group of workers is named {scale.worker_group!r}. There are: {known}."
        )
    resize(state, scale.worker_group, scale.count)
    warn_of_shortages(state)


def resize(state: State, group: str, count: int, reason: str | None = None) -> None:
    size = state.sizes.setdefault(group, WorkerGroupSizeRow(group, 0, state.settings.version))
    size.count = count
    state.put(size)
    state.wanted_sizes.pop(group, None)
    state.audit("scaled", None, reason, group=group, count=count)
    replenish(state)


def room_for(state: State, group: str) -> tuple[int, str | None]:
    """How many of this group's workers the nodes can hold, and if too few, what they lack."""
    size, needs = size_of(state, group), _resources(state, group)
    if not needs or not state.nodes:
        return size, None
    room = _fits(state, needs)
    if room >= size:
        return size, None
    return room, min(needs, key=lambda name: _fits(state, {name: needs[name]}))


def shortages(state: State) -> list[str]:
    """A sentence for each group of workers that the cluster cannot bring to its least size."""
    rooms = {
        name: room_for(state, name)
        for name, group in state.settings.worker_groups.items()
        if group.max_count is None or room_for(state, name)[0] < max(group.count or 0, 1)
    }
    return [
        f"The group {group!r} needs "
        f"{_resources(state, group)[lacking]:g} of the resource "
        f"{lacking!r} for each of {size_of(state, group)} workers, and the cluster has "
        f"enough for {room}. The rest start when a node with {lacking!r} joins."
        for group, (room, lacking) in rooms.items()
        if lacking is not None
    ]


def warn_of_shortages(state: State) -> None:
    for sentence in shortages(state):
        state.warn(sentence)


def is_ready(state: State) -> bool:
    """Every group has a worker of this version, and the default group all of its own."""
    for group, spec in state.settings.worker_groups.items():
        ready = sum(each.pid is not None for each in _serving(state, group))
        room = room_for(state, group)[0]
        # The old version may hold a group's resources until the new one is ready.
        if ready < (min(room, 1) if spec.resources else room) and not _has_old(state, group):
            return False
    return True


def _has_old(state: State, group: str) -> bool:
    old = (each for each in state.workers.values() if each.version != state.settings.version)
    return group != DEFAULT_GROUP and any(each.worker_group == group for each in old)


def mark_ready(state: State, worker: WorkerRow, pid: int, node: str) -> None:
    worker.pid, worker.node = pid, node
    state.put(worker)
    if worker.dedicated:
        waiting, worker.expected = list(worker.expected), {}
        state.agenda.vacated[worker] = 0
    else:
        state.worker_groups.setdefault(worker.worker_group, []).append(worker)
        waiting = list(state.awaiting_worker)
        state.awaiting_worker.clear()
    state.agenda.unplaced.extend(waiting)
    finish_upgrade(state)


def make_way_for_upgrade(state: State) -> None:
    """If the old version's workers hold all the room that there is, drain one for the new."""
    needs = _resources(state, DEFAULT_GROUP)
    started = [w for w in state.workers.values() if w.worker_group == DEFAULT_GROUP and w.pid]
    old = [each for each in started if each.version != state.settings.version]
    is_full = needs and state.nodes and len(started) >= _fits(state, needs)
    if state.upgrading and is_full and old and all(each.drained_at is None for each in old):
        drain(state, min(old, key=lambda each: each.active))


def finish_upgrade(state: State) -> None:
    """Drain the old workers once a new one is ready, so that a broken version stops nothing."""
    if state.upgrading and any(each.pid is not None for each in _serving(state, DEFAULT_GROUP)):
        state.upgrading = False
        for old in [w for w in state.workers.values() if w.version != state.settings.version]:
            drain(state, old)
        trials.try_new_code(state)


def drain(state: State, worker: WorkerRow) -> None:
    """Retire a worker gently: it gives up each session between two steps, and takes no more."""
    if worker.pid is None:
        remove(state, worker, graceful=False)
        return
    if worker.drained_at is None:
        worker.drained_at = state.now
        state.put(worker)
        state.audit("worker_draining", None, id=worker.id)
    _leave_worker_group(state, worker)
    state.tell(worker.id, Drain())
    state.alarms.set(("drain", worker.id), worker.drained_at + DRAIN_LIMIT_S)
    state.agenda.vacated[worker] = 0


def retire_vacated(state: State) -> None:
    vacated, state.agenda.vacated = state.agenda.vacated, {}
    for worker, linger in vacated.items():
        in_use = worker.sessions or worker.expected or worker.processes
        if in_use or worker.id not in state.workers:
            continue
        if worker.drained_at is not None or (worker.dedicated and not linger):
            remove(state, worker, graceful=True)
        elif worker.dedicated:
            state.alarms.set(("vacant", worker.id), state.now + linger)


def remove(state: State, worker: WorkerRow, *, graceful: bool) -> None:
    del state.workers[worker.id]
    _leave_worker_group(state, worker)
    state.delete(worker)
    state.alarms.clear(("vacant", worker.id))
    state.alarms.clear(("drain", worker.id))
    state.agenda.unplaced.extend(worker.expected)
    for paused_id in list(state.unconfirmed_holds):
        holds.confirm(state, worker.id, paused_id)
    state.changes.to_fleet.append(Retire(worker.id, graceful))
    if worker.dedicated and worker.worker_group != DEFAULT_GROUP:
        state.alarms.set(("launch",), max(state.now, state.launch_after))  # One may have made way.


def _leave_worker_group(state: State, worker: WorkerRow) -> None:
    if worker in state.worker_groups.get(worker.worker_group, ()):
        state.worker_groups[worker.worker_group].remove(worker)

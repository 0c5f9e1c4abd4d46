"""Grows and shrinks each group of workers that has a `max_count`, with the sessions at work in it.

It only sets the group's size. Such a group's workers hold Ray resources, so one that finds no room
asks Ray's autoscaler for a node, and a node whose workers have drained becomes idle.
"""

import math
from collections import Counter

from retinue.protocol.settings import WorkerGroup
from retinue.supervisor.core.state import State
from retinue.supervisor.core.workers import fleet, worker_choice

_LOOK_EVERY_S = 1
_LOOKS_BEFORE_GROWING = 3  # A shorter burst is over before a new worker has started.
_ALARM = ("autoscale",)


def look_soon(state: State) -> None:
    """Call it when the load may have changed. An idle deployment then needs no alarm."""
    if state.alarms.time_of(_ALARM) is None:
        state.alarms.set(_ALARM, state.now + _LOOK_EVERY_S)


def look(state: State) -> None:
    loads = _loads(state)
    for name, group in state.settings.worker_groups.items():
        if group.max_count is not None:
            _resize(state, name, group, loads[name])


def _loads(state: State) -> Counter[str]:
    """By group, the sessions that have work to do on a shared worker."""
    loads = Counter(
        worker_choice.worker_group_of(state, session)
        for session in state.awaiting_worker
        if not worker_choice.is_isolated(state, session)
    )
    for worker in state.workers.values():
        if not worker.dedicated:
            loads[worker.worker_group] += worker.active
    return loads


def _resize(state: State, name: str, group: WorkerGroup, load: int) -> None:
    assert group.count is not None and group.max_count is not None
    size = fleet.size_of(state, name)
    wanted = min(max(math.ceil(load / group.sessions_per_worker), group.count), group.max_count)
    # The sizes that were wanted at each look since the present one was last right.
    streak = state.wanted_sizes.pop(name, [])
    if wanted == size:
        return
    if streak and (streak[0] > size) != (wanted > size):
        streak = []
    streak.append(wanted)
    if wanted > size and (len(streak) >= _LOOKS_BEFORE_GROWING or not size):
        fleet.resize(state, name, min(streak), reason="backlog")
    elif wanted < size and len(streak) * _LOOK_EVERY_S >= group.shrink_after:
        fleet.resize(state, name, max(streak), reason="idle")
    else:
        state.wanted_sizes[name] = streak
    look_soon(state)

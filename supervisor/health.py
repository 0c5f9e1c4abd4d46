"""A count of all that is in use, read from the state in memory."""

from retinue.model.records import ActorHealth, Health
from retinue.model.statuses import RESTING, Status
from retinue.supervisor.core.state import State


def health_of(state: State, pid: int, node: str, problems: list[str]) -> Health:
    sessions = state.sessions.values()
    live = [each for each in sessions if not (each.status.is_final or each.status in RESTING)]
    slots = sum(each.slots.used for each in sessions if each.slots is not None)
    return Health(
        supervisor=ActorHealth(
            "supervisor", pid, node, len(sessions), version=state.settings.version
        ),
        workers=[
            ActorHealth(
                each.id,
                each.pid,
                each.node or "",
                len(each.sessions),
                each.worker_group,
                each.version,
                each.drained_at is not None,
            )
            for each in state.workers.values()
            if each.pid is not None
        ],
        live=len(live),
        queued=sum(each.status is Status.QUEUED for each in live),
        owed=sum(map(len, state.lanes.values())),
        slots=slots + sum(rate.used for rate in state.limiters.values()),
        waits=sum(len(each.waits) for each in sessions),
        gates=sum(gate.decision is None for gate in state.gates.values()),
        processes=len(state.processes),
        problems=problems,
        channels=[health for _, health in state.channels.values()],
    )

"""What happens when each kind of alarm rings."""

from retinue.supervisor.core.approvals import grants
from retinue.supervisor.core.kernel import journal, slots, transitions
from retinue.supervisor.core.output import surfaces
from retinue.supervisor.core.schedules import firings
from retinue.supervisor.core.sessions import losses, stops
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.alarms import Alarm
from retinue.supervisor.core.state.phases import Trigger
from retinue.supervisor.core.workers import autoscaling, fleet, placement

ALARMS_PER_BATCH = 200


def ring_due(state: State, most: int) -> None:
    for _ in range(most):
        alarm = state.alarms.pop_due(state.now)
        if alarm is None:
            return
        _ring(state, alarm)


def _ring(state: State, alarm: Alarm) -> None:
    match alarm:
        case ("timer", id, operation):
            journal.resolve(state, state.sessions[id], state.sessions[id].waits[operation])
        case ("wake", id):
            transitions.fire(state, state.sessions[id], Trigger.EXPIRE)
            slots.wake(state, state.sessions[id])
        case ("deadline", id):
            stops.time_out(state, state.sessions[id])
        case ("fence", id):
            losses.fence(state, state.sessions[id])
        case ("quiet", id):
            losses.confirm_fenced(state, state.sessions[id])
        case ("park", id):
            placement.park(state, state.sessions[id])
        case ("gate", id):
            state.agenda.gates[state.gates[id]] = None
        case ("lane", key):
            state.agenda.lanes[key] = None
        case ("limiter", name):
            state.agenda.limiters[state.limiters[name]] = None
        case ("grant", id):
            grants.remove(state, id, "expired")
        case ("surface", id):
            surfaces.forget(state, state.surfaces[id])
        case ("vacant", id):
            state.agenda.vacated[state.workers[id]] = 0
        case ("drain", id):
            losses.evacuate(state, state.workers[id])
        case ("schedule", key):
            firings.ring(state, state.schedules[key])
        case ("firings",):
            pass  # The end of the batch admits more of them.
        case ("autoscale",):
            autoscaling.look(state)
        case ("launch",):
            fleet.replenish(state)

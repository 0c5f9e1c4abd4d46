"""When the wall clock steps back, every pending time moves back with it.

A wait of ten seconds so still ends after ten seconds. A step forward moves nothing, because it
cannot be told from a machine that slept.
"""

import math
from collections.abc import Callable, Iterable

from retinue.supervisor.core.schedules import firings
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.alarms import Leap
from retinue.supervisor.core.state.rows import Row

Move = Callable[[float], float]

_LEAST_STEP_S = 1.0  # A smaller step back is waited out.
_LEAST_LEAP_S = 10.0  # The shell reads the clock every second.
_LEAST_CORRECTION_S = 3 * 3600  # As in Debian's cron.


def set_time(state: State, now: float) -> None:
    if now < state.now - _LEAST_STEP_S:
        _step_back(state, now)
        return
    if now > state.now + _LEAST_LEAP_S:
        state.alarms.leap = Leap(now - state.now, _pending_times(state))
        state.firings.awake_since = now
    state.now = max(state.now, now)


def _step_back(state: State, now: float) -> None:
    """Move pending times back. If this undoes a leap forward, those from before the leap stay."""
    step, leap = state.now - now, state.alarms.leap
    undone = min(step, leap.seconds)
    _move_all(state, lambda time: time - (step - undone if time in leap.earlier else step))
    state.alarms.leap = Leap(leap.seconds - undone, leap.earlier if leap.seconds > step else set())
    state.now = now
    firings.follow_clock_back(state, is_correction=step > _LEAST_CORRECTION_S)
    state.audit("clock_stepped_back", None, seconds=round(step, 3))
    state.warn(f"The wall clock stepped back by {step:,.0f} s. Waits keep their lengths.")


def _pending_times(state: State) -> set[float]:
    times: set[float] = set()

    def note(time: float) -> float:
        times.add(time)
        return time

    _move_all(state, note)
    return times


def _move_all(state: State, move: Move) -> None:
    """Apply `move` to every time that the core compares with `state.now`. Name new ones here."""

    def move_field(rows: Iterable[Row], name: str, part: str | None = None) -> None:
        for row in rows:
            holder = getattr(row, part) if part else row
            if before := getattr(holder, name):
                after = [*map(move, before)] if type(before) is list else move(before)
                if after != before:
                    setattr(holder, name, after)
                    state.put(row)

    sessions = state.sessions.values()
    outputs = [output for lane in state.lanes.values() for output in lane]
    gates = [gate for gate in state.gates.values() if gate.open]
    move_field(sessions, "phase_until")
    move_field(sessions, "deadline", "attempt")
    move_field(sessions, "suspected_at", "placement")
    move_field(sessions, "restart_times", "accounts")
    move_field((wait for each in sessions for wait in each.waits.values()), "until")
    move_field((each for of in state.groups.values() for each in of.values()), "restart_times")
    move_field(state.workers.values(), "drained_at")
    move_field(state.limiters.values(), "paused_until")
    move_field(state.grants.values(), "expires_at")
    move_field(state.surfaces.values(), "left_at")
    move_field(outputs, "retry_at")
    move_field(gates, "deadline")
    for session in sessions:
        if session.pause is not None:
            session.pause = session.pause._replace(since=move(session.pause.since))
            state.put(session)
    for gate in gates:
        if (opened_at := move(gate.data["opened_at"])) != gate.data["opened_at"]:
            gate.data = {**gate.data, "opened_at": opened_at}
            state.put(gate)
    for rate in state.limiters.values():
        if (starts := [[math.floor(move(at)), n] for at, n in rate.starts]) != rate.starts:
            rate.starts = starts
            state.put(rate)
    offers = [offer for gate in gates for offer in gate.offers.values()]
    for offer in (*offers, *(each.offer for each in outputs if each.offer is not None)):
        offer.due_at = move(offer.due_at)
    state.launch_after = move(state.launch_after)
    state.alarms.move(move)

"""Finds an alarm that raises, and postpones it so that all other work goes on.

An alarm is rebuilt from rows at each reload, so one that raises would otherwise do so for ever.
"""

from typing import NamedTuple

from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.alarms import Alarm

_FIRST_DELAY_S = 60.0
_LONGEST_DELAY_S = 3600.0


class _Fault(NamedTuple):
    error: str
    delay_s: float


class FaultyAlarms:
    def __init__(self) -> None:
        self.is_searching = False  # Alarms then ring in batches of their own.
        self._reloaded_at = 0.0
        self._faults: dict[Alarm, _Fault] = {}

    def __bool__(self) -> bool:
        return self.is_searching or bool(self._faults)

    def has_suspect(self, state: State) -> bool:
        """Whether the next alarm must ring alone. The search ends with those due at the reload."""
        if self.is_searching:
            due = state.alarms.next_time()
            self.is_searching = due is not None and due <= self._reloaded_at and not state.paused
        return self.is_searching

    def blame(self, alarm: Alarm, error: str) -> None:
        self.is_searching = False
        before = self._faults.get(alarm)
        delay_s = min(2 * before.delay_s, _LONGEST_DELAY_S) if before else _FIRST_DELAY_S
        self._faults[alarm] = _Fault(error, delay_s)

    def clear(self, rung: list[Alarm]) -> None:
        """Forget the faults of these alarms, which rang in a batch that has committed."""
        for alarm in rung:
            self._faults.pop(alarm, None)

    def postpone(self, state: State) -> None:
        """Delay the faulty alarms of a restored state. What it would do at once becomes alarms."""
        if not self:
            return
        agenda, self._reloaded_at = state.agenda, state.now
        for alarm in (
            *(("gate", gate.id) for gate in agenda.gates),
            *(("limiter", rate.name) for rate in agenda.limiters),
            *(("lane", key) for key in agenda.lanes),
        ):
            state.alarms.set(alarm, state.now)
        agenda.gates, agenda.limiters, agenda.lanes = {}, {}, {}
        for alarm, fault in list(self._faults.items()):
            if (time := state.alarms.time_of(alarm)) is None:
                del self._faults[alarm]
            else:
                state.alarms.set(alarm, max(time, state.now + fault.delay_s))

    def problems(self, state: State) -> list[str]:
        return [
            f"The supervisor fails at its timer {' '.join(map(str, alarm))!r}, which is a bug in "
            f"Retinue ({fault.error}). It tries again every {fault.delay_s:.0f} s, and other work "
            "goes on. Stop the work that the timer belongs to, and report the log's traceback."
            for alarm, fault in self._faults.items()
            if state.alarms.time_of(alarm) is not None
        ]

"""The moments at which the core wants to be called again. They are rebuilt from rows at load."""

import heapq
from typing import Any

Alarm = tuple[Any, ...]  # A kind, and then what it is about.


class Alarms:
    def __init__(self) -> None:
        self._times: dict[Alarm, tuple[float, int]] = {}
        self._heap: list[tuple[tuple[float, int], Alarm]] = []
        self._serial = 0

    def set(self, alarm: Alarm, time: float) -> None:
        self._serial += 1
        self._times[alarm] = (time, self._serial)
        heapq.heappush(self._heap, (self._times[alarm], alarm))
        if len(self._heap) > 2 * len(self._times) + 1024:  # Mostly cleared ones by now.
            self._heap = sorted((when, each) for each, when in self._times.items())

    def clear(self, alarm: Alarm) -> None:
        self._times.pop(alarm, None)

    def next_time(self) -> float | None:
        while self._heap:
            when, alarm = self._heap[0]
            if self._times.get(alarm) == when:
                return when[0]
            heapq.heappop(self._heap)
        return None

    def pop_due(self, now: float) -> Alarm | None:
        time = self.next_time()
        if time is None or time > now:
            return None
        _, alarm = heapq.heappop(self._heap)
        del self._times[alarm]
        return alarm

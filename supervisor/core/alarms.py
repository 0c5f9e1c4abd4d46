"""The moments at which the core wants to be called again. They are rebuilt from rows at load."""

import heapq
from typing import Any

Alarm = tuple[Any, ...]  # A kind, and then what it is about.


class Alarms:
    def __init__(self) -> None:
        self._set: dict[Alarm, tuple[float, int, Alarm]] = {}
        self._heap: list[tuple[float, int, Alarm]] = []
        self._serial = 0

    def set(self, alarm: Alarm, time: float) -> None:
        self._serial += 1
        self._set[alarm] = (time, self._serial, alarm)
        heapq.heappush(self._heap, self._set[alarm])
        if len(self._heap) > 2 * len(self._set) + 1024:  # Mostly cleared ones by now.
            self._heap = list(self._set.values())
            heapq.heapify(self._heap)

    def clear(self, alarm: Alarm) -> None:
        self._set.pop(alarm, None)

    def next_time(self) -> float | None:
        while self._heap:
            first = self._heap[0]
            if self._set.get(first[2]) is first:
                return first[0]
            heapq.heappop(self._heap)
        return None

    def pop_due(self, now: float) -> Alarm | None:
        time = self.next_time()
        if time is None or time > now:
            return None
        alarm = heapq.heappop(self._heap)[2]
        del self._set[alarm]
        return alarm

"""The moments at which the core wants to be called again. They are rebuilt from rows at load."""

import heapq
from collections.abc import Callable
from typing import Any, NamedTuple

Alarm = tuple[Any, ...]  # A kind, and then what it is about.


class Leap(NamedTuple):
    """The wall clock's last jump forward, and the times that were pending before it."""

    seconds: float
    earlier: set[float]


class Alarms:
    def __init__(self) -> None:
        self._set: dict[Alarm, tuple[float, int, Alarm]] = {}
        self._heap: list[tuple[float, int, Alarm]] = []
        self._serial = 0
        self.leap = Leap(0, set())
        self.rung: list[Alarm] = []  # In this batch.

    def set(self, alarm: Alarm, time: float) -> None:
        self._serial += 1
        self._set[alarm] = (time, self._serial, alarm)
        heapq.heappush(self._heap, self._set[alarm])
        if len(self._heap) > 2 * len(self._set) + 1024:  # Mostly cleared ones by now.
            self._heap = list(self._set.values())
            heapq.heapify(self._heap)

    def clear(self, alarm: Alarm) -> None:
        self._set.pop(alarm, None)

    def time_of(self, alarm: Alarm) -> float | None:
        return self._set[alarm][0] if alarm in self._set else None

    def move(self, move: Callable[[float], float]) -> None:
        self._heap = [(move(time), serial, alarm) for time, serial, alarm in self._set.values()]
        self._set = {each[2]: each for each in self._heap}
        heapq.heapify(self._heap)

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
        self.rung.append(alarm)
        return alarm

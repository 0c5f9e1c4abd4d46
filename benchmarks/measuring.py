"""What every part shares: the workloads' sizes, and how a figure is taken and handed back."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

ROUNDS = 5  # After one more, which warms up.
POSTGRES_URL = "BENCHMARK_POSTGRES_URL"  # The variable that hands a part its database.
MAP_SIZES = {100: 9, 1_000: 9, 10_000: 3, 100_000: 1}  # With how many rounds.

Samples = dict[str, list[float]]


class Workload(NamedTuple):
    """`parents` at once, each of which does `each` things and returns their numbers."""

    parents: int
    each: int
    unit: str

    def figure(self, seconds: float) -> float:
        done = self.parents * self.each
        return 1000 * seconds / done if self.unit == "ms" else done / seconds


WORKLOADS = {
    "fanout": Workload(20, 50, "children/s"),
    "steps": Workload(20, 50, "steps/s"),
    "roundtrip": Workload(1, 100, "ms"),
}


def check(got: Any, expected: Any) -> None:
    """Not an `assert`, which `python -O` would take out."""
    if got != expected:
        raise RuntimeError(f"Expected {expected!r:.200}, but got {got!r:.200}.")


async def milliseconds(work: Awaitable[Any], expected: Any) -> float:
    began = time.perf_counter()
    got = await work
    taken = time.perf_counter() - began
    check(got, expected)
    return 1000 * taken


async def rounds(name: str, run: Callable[[int, int], Awaitable[list[list[int]]]]) -> list[float]:
    workload = WORKLOADS[name]
    expected = [list(range(workload.each))] * workload.parents
    taken = [
        await milliseconds(run(workload.parents, workload.each), expected)
        for _ in range(1 + ROUNDS)
    ]
    return [workload.figure(each / 1000) for each in taken[1:]]


def hand_back(samples: Samples) -> None:
    """Each part is a process of its own, whose last line the command reads."""
    print(json.dumps(samples), flush=True)

"""What every part shares: the workloads' sizes, and how a figure is taken and handed back."""

import json
import os
import shutil
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, NamedTuple

ROUNDS = 5  # After a warm-up.
_WARM_UP_PARENTS = 20
POSTGRES_URL = "BENCHMARK_POSTGRES_URL"  # The variable that hands a part its database.
MAP_SIZES = {100: 9, 1_000: 9, 10_000: 3, 100_000: 1}  # With how many rounds.

Samples = dict[str, list[float]]


class Workload(NamedTuple):
    """So many of one `parent` at once, each of which returns the numbers of `each` things."""

    parent: str
    parents: int
    each: int
    unit: str

    def figure(self, seconds: float) -> float:
        done = self.parents * self.each
        return 1000 * seconds / done if self.unit == "ms" else done / seconds


WORKLOADS = {
    "fanout": Workload("fanout", 20, 50, "children/s"),
    "steps": Workload("steps", 20, 50, "steps/s"),
    "roundtrip": Workload("roundtrip", 1, 100, "ms"),
    "fanout-200": Workload("fanout", 200, 50, "children/s"),
    "steps-200": Workload("steps", 200, 50, "steps/s"),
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


async def rounds(
    name: str, run: Callable[[str, int, int], Awaitable[list[list[int]]]], count: int = ROUNDS
) -> list[float]:
    """`run` takes the parent's name, how many of it to run at once, and the size of each."""
    workload = WORKLOADS[name]
    await run(workload.parent, min(workload.parents, _WARM_UP_PARENTS), workload.each)
    expected = [list(range(workload.each))] * workload.parents
    taken = [await milliseconds(run(*workload[:3]), expected) for _ in range(count)]
    return [workload.figure(each / 1000) for each in taken]


def program(name: str) -> str:
    """A peer's server, as `scripts/peer-servers` installs it, or else from the PATH."""
    cache = Path(__file__).parents[1] / ".cache"
    folders = [cache / "restate/node_modules/.bin", cache / "temporal/bin", *os.get_exec_path()]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return found or sys.exit(f"{name} is not installed. Run scripts/peer-servers.")


def hand_back(samples: Samples) -> None:
    """Each part is a process of its own, whose last line the command reads."""
    print(json.dumps(samples), flush=True)

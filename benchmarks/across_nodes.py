"""The workloads with the workers on another Ray node than the supervisor, against one node.

Both nodes are on this machine, so the figures have Ray's calls in them, and no network.
"""

import asyncio
import functools
import os
import statistics
from pathlib import Path

from benchmarks.measuring import WORKLOADS, Samples, hand_back, rounds
from benchmarks.on_retinue import child, fanout, roundtrip, run, steps
from retinue import Retinue
from tests.programs import clusters

NAMES = ("fanout", "steps", "roundtrip")


async def rates(address: str, store: str) -> dict[str, float]:
    agents = [child, fanout, steps, roundtrip]
    async with Retinue(agents, store=store, runtime=address, log_level="ERROR") as app:
        taken = {name: await rounds(name, functools.partial(run, app)) for name in NAMES}
    medians = {name: statistics.median(taken[name]) for name in NAMES}
    return {name: 1 / x if WORKLOADS[name].unit == "ms" else x for name, x in medians.items()}


def main() -> Samples:
    os.environ.update(clusters.quiet_home(Path("home").absolute()))
    with clusters.running(1, num_cpus=os.cpu_count()) as cluster:
        together = asyncio.run(rates(cluster.address, "together.db"))
    with clusters.running(1, num_cpus=0) as cluster:
        cluster.add_node(**{**clusters.SMALL, "num_cpus": os.cpu_count()})
        apart = asyncio.run(rates(cluster.address, "apart.db"))
    return {f"nodes {name}": [apart[name] / together[name]] for name in NAMES}


if __name__ == "__main__":
    hand_back(main())

"""A new run just after reopening a store with 20,000 unfinished runs, and with none."""

import asyncio
import time

from benchmarks.measuring import check, hand_back
from benchmarks.on_retinue import child
from benchmarks.scale import AT_ONCE, on_timer
from retinue import Limits, Policy, Retinue
from retinue.runtimes import local

UNFINISHED = 20_000
POLICY = Policy(limits=Limits(max_runs=2 * UNFINISHED))


async def seconds_to_a_result(store: str) -> float:
    """From before the opening, but with Ray started."""
    began = time.perf_counter()
    async with Retinue([child, on_timer], store=store, policy=POLICY) as app:
        check(await app.run(child, 1), 1)
        return time.perf_counter() - began


async def main() -> None:
    async with Retinue([child, on_timer], store="full.db", policy=POLICY) as app:
        for _ in range(UNFINISHED // AT_ONCE):
            await asyncio.gather(*(app.start(on_timer) for _ in range(AT_ONCE)))
        while (await app.health()).waits < UNFINISHED:
            await asyncio.sleep(0.2)
    added = []
    for _ in range(3):
        empty = await seconds_to_a_result("empty.db")
        added.append(await seconds_to_a_result("full.db") - empty)
    hand_back({"reopened": added})


if __name__ == "__main__":
    with local.cluster():
        asyncio.run(main())

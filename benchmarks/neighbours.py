"""What heavy work does to a conversation beside it."""

import asyncio
import itertools
import statistics
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from benchmarks.measuring import check, hand_back, milliseconds
from benchmarks.memory import echo
from benchmarks.on_retinue import child, fanout
from benchmarks.scale import LONG_S, mapping, on_timer
from retinue import Context, Retinue, agent

TREE = (50, 1_000)
CHILDREN = 100_000
LARGE = (40, 10_000_000)
EVERY_S = 0.05


@agent
async def branch(ctx: Context, leaves: int) -> None:
    for _ in range(leaves):
        ctx.spawn(on_timer)
    await ctx.sleep(LONG_S)


@agent
async def trunk(ctx: Context) -> None:
    await asyncio.gather(*(ctx.spawn(branch, TREE[1]) for _ in range(TREE[0])))


@agent
async def large(ctx: Context, number: int) -> str:
    return f"{number:04}" * (LARGE[1] // 4)


@agent
async def collect(ctx: Context) -> int:
    return sum([len(await ctx.spawn(large, number)) for number in range(LARGE[0])])


async def beside(work: Awaitable[Any], probe: Callable[[int], Awaitable[float]]) -> list[float]:
    """Probes go out by the clock, not one after another, so a stall shows in all that it hits."""
    working, probes = asyncio.ensure_future(work), []
    for number in itertools.count():
        probes.append(asyncio.ensure_future(probe(number)))
        if (await asyncio.wait([working], timeout=EVERY_S))[0]:
            break
    await working
    return await asyncio.gather(*probes)


async def stopping(app: Retinue) -> Callable[[], Awaitable[None]]:
    run = await app.start(trunk)
    while (await app.health()).waits < TREE[0] * (TREE[1] + 1):
        await asyncio.sleep(0.5)

    async def stop() -> None:
        await run.stop()
        check((await run.info(depth=0)).counts, {"cancelled": 1 + TREE[0] * (TREE[1] + 1)})

    return stop


async def main(name: str) -> None:
    async def reply(number: int) -> float:
        route = app.route(f"chat:{number % 100}", principal="person")
        return await milliseconds(route.ask(str(number)), str(number))

    async def small_run(number: int) -> float:
        return await milliseconds(app.run(fanout, 3), [0, 1, 2])

    async def run(heavy: Any, input: Any, expected: Any) -> None:
        check(await app.run(heavy, input), expected)

    agents = [echo, child, fanout, mapping, on_timer, branch, trunk, large, collect]
    async with Retinue(agents) as app:
        await reply(0)
        if name == "stop":
            work = (await stopping(app))()
        elif name == "large":
            work = run(collect, None, LARGE[0] * LARGE[1])
        elif name == "gather":
            work = run(fanout, CHILDREN, list(range(CHILDREN)))
        else:
            work = run(mapping, CHILDREN, CHILDREN)
        working = asyncio.ensure_future(work)
        replies, runs = await asyncio.gather(beside(working, reply), beside(working, small_run))
    hand_back({f"reply {name}": [p99(replies)], f"run {name}": [p99(runs)]})


def p99(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[-1]


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

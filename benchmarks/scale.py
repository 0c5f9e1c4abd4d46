"""One large piece of work: a wide map, many parked sessions, or a long replay."""

import asyncio
import sys
import time

from benchmarks.measuring import MAP_SIZES, ROUNDS, Samples, check, hand_back
from benchmarks.on_retinue import child, same
from benchmarks.processes import cpu_seconds, kibibytes
from retinue import Context, Limits, Policy, Retinue, agent

PARKED = 100_000
AT_ONCE = 1_000
IDLE_S = 20
REPLAY_SIZES = (10_000, 100_000)
LONG_S = 3600


@agent
async def mapping(ctx: Context, count: int) -> int:
    right = 0
    async for completion in ctx.map(child, range(count)):
        right += completion.result == completion.index
    return right


async def wide_map() -> Samples:
    samples: Samples = {}
    async with Retinue([mapping, child]) as app:
        check(await app.run(mapping, 1_000), 1_000)
        for size, rounds in MAP_SIZES.items():
            before = await kibibytes(app)
            samples[f"map {size}"] = [await _map_rate(app, size) for _ in range(rounds)]
        samples["map memory"] = [(await kibibytes(app) - before) / 1024]
    samples["map flat"] = [samples["map 100000"][0] / each for each in samples["map 10000"]]
    return samples


async def _map_rate(app: Retinue, size: int) -> float:
    began = time.perf_counter()
    check(await app.run(mapping, size), size)
    return size / (time.perf_counter() - began)


@agent
async def on_timer(ctx: Context) -> None:
    await ctx.sleep(LONG_S)


@agent
async def on_gate(ctx: Context) -> None:
    await ctx.approve("go on", timeout=LONG_S)


async def parked(name: str) -> Samples:
    """Each is a run of its own, which costs more than a child. They leave their workers at once."""
    waiter = {"timer": on_timer, "gate": on_gate}[name]
    policy = Policy(limits=Limits(park_after=0, max_runs=2 * PARKED))

    async def grow(app: Retinue, start: int, end: int) -> None:
        for count in range(start + AT_ONCE, end + 1, AT_ONCE):
            await asyncio.gather(*(app.start(waiter) for _ in range(AT_ONCE)))
            await _until_parked(app, count)

    async with Retinue([waiter], policy=policy, log_level="ERROR") as app:
        await grow(app, 0, AT_ONCE)
        before = await kibibytes(app)
        await grow(app, AT_ONCE, AT_ONCE + PARKED)
        memory = (await kibibytes(app) - before) / PARKED
        return {f"parked {name}": [memory], f"busy {name}": [await percent_of_a_core()]}


async def _until_parked(app: Retinue, count: int) -> None:
    while True:
        health = await app.health()
        if health.waits == count and not any(each.sessions for each in health.workers):
            return
        await asyncio.sleep(0.2)


async def percent_of_a_core() -> float:
    await asyncio.sleep(3)
    before = cpu_seconds()
    await asyncio.sleep(IDLE_S)
    return 100 * (cpu_seconds() - before) / IDLE_S


async def idle_ray() -> Samples:
    import ray

    ray.init(address="local", include_dashboard=False, logging_level="ERROR")
    return {"busy ray": [await percent_of_a_core()]}


@agent
async def long_turn(ctx: Context, count: int) -> None:
    total = 0
    for first in range(0, count, 100):  # A hundred at a time, or recording them would take minutes.
        numbers = range(first, first + 100)
        total += sum(await asyncio.gather(*(ctx.step(same, number) for number in numbers)))
    while True:
        await ctx.say(str(total))
        await ctx.receive()


async def replay() -> Samples:
    """From the mail that wakes a parked turn to its answer, which it gives after its replay."""
    samples: Samples = {}
    shown: asyncio.Queue = asyncio.Queue()
    policy = Policy(limits=Limits(park_after=0))
    async with Retinue([long_turn], policy=policy) as app, app.surface(shown.put):
        for size in REPLAY_SIZES:
            run, total = await app.start(long_turn, size), str(sum(range(size)))
            check((await shown.get()).text, total)
            for _ in range(ROUNDS):
                await _until_parked(app, 1)
                began = time.perf_counter()
                await run.send("again")
                check((await shown.get()).text, total)
                rate = size / (time.perf_counter() - began)
                samples.setdefault(f"replay {size}", []).append(rate)
            await run.stop()
    return samples


if __name__ == "__main__":
    part = {"map": wide_map, "parked": parked, "ray": idle_ray, "replay": replay}[sys.argv[1]]
    hand_back(asyncio.run(part(*sys.argv[2:])))

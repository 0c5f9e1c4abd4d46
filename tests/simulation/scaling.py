"""A seed of autoscaling: bursts of work grow a group of workers and it shrinks, amid faults."""

import asyncio
import contextlib
import math
import random

from retinue import Context, Restart, Retinue, Workers, agent, current
from retinue.testing._world import World
from tests.simulation import judge_scaling
from tests.simulation.simulation import Inspector, Ledger, verdict
from tests.support import events_of

ANY_NUMBER_OF_CRASHES = Restart(max_restarts=10**6)
SPAWN_EVERY_S = 0.7  # So that workers that have just been added get some of the jobs.
LONG_STEP_S = 60  # Long enough for any group to have grown.


async def work(name: str, seconds: float) -> str:
    ledger = current().deps
    ledger.write("work", name=name)
    await asyncio.sleep(seconds)
    return name


@agent(restart=ANY_NUMBER_OF_CRASHES)
async def job(ctx: Context, steps: dict[str, float]) -> list[str]:
    return [await ctx.step(work, name, seconds) for name, seconds in steps.items()]


@agent(restart=ANY_NUMBER_OF_CRASHES)
async def burst(ctx: Context, jobs: list[dict[str, float]]) -> list[list[str]]:
    children = []
    for steps in jobs:
        children.append(ctx.spawn(job, steps))
        await ctx.sleep(SPAWN_EVERY_S)
    return await asyncio.gather(*children)


class Load:
    """Runs bursts of jobs, of which a few go on while the group shrinks."""

    def __init__(self, chance, ledger):
        self.chance, self.ledger = chance, ledger
        self.features = {"scaling"}
        least = chance.randint(1, 2)
        self.group = Workers(
            least,
            max_count=least + chance.randint(1, 3),
            sessions_per_worker=chance.randint(1, 3),
            shrink_after=chance.choice((1, 5)),
        )

    async def run_burst(self, app, id, jobs):
        result = await app.run(burst, jobs, id=id)
        self.ledger.write("burst", result=result, expected=[[*steps] for steps in jobs])

    async def uneven_burst(self, app, id):
        chance = self.chance
        jobs = [
            {f"{id}.{job}.{step}": chance.uniform(0, 8) for step in range(chance.choice((1, 2, 6)))}
            for job in range(chance.randint(1, 12))
        ]
        await self.run_burst(app, id, jobs)

    async def rise_and_fall(self, app):
        """With no faults left, the size must follow a steady load up, and then come down."""
        group, count = self.group, self.chance.randint(1, 12)
        jobs = [{f"steady.{job}": LONG_STEP_S} for job in range(count)]
        running = asyncio.ensure_future(self.run_burst(app, "steady", jobs))
        await asyncio.sleep(LONG_STEP_S - 1)  # The first job is about to end.
        needed = math.ceil(count / group.sessions_per_worker)
        self.ledger.write("loaded", workers=len((await app.health()).workers), needed=needed)
        await running
        await asyncio.sleep(group.shrink_after + LONG_STEP_S)
        self.ledger.write("idle", workers=len((await app.health()).workers))


def run_scaling_seed(seed):
    world = World(seed, limit_s=3_600)
    ledger, chance = Ledger(world), random.Random(f"scaling {seed}")
    inspector, load = Inspector(world, ledger), Load(chance, ledger)
    options = {
        "workers": {"default": load.group},
        "lifespan": contextlib.nullcontext(ledger),
        "log_level": "ERROR",
    }

    async def main():
        async with world.app([burst, job], Retinue, **options) as app:
            for number in range(chance.randint(1, 3)):
                await load.uneven_burst(app, f"burst{number}")
                await asyncio.sleep(chance.choice((0, 2, 10)))
            world.calm()
            await asyncio.sleep(LONG_STEP_S)  # For the last faults to pass.
            await load.rise_and_fall(app)
            sizes = [each.data["count"] for each in await events_of(app, "scaled")]
            ledger.write("end", sizes=sizes, check=await app.check())

    def judge(paused):
        return judge_scaling.judge(ledger.lines, load.group, world.trace, paused)

    return verdict(world, main, judge, inspector, load)

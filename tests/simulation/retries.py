"""A seed of retries: a tree fails, and its bugs are fixed a few at a time, amid faults."""

import asyncio
import contextlib
import random

from retinue import Approvals, InvalidCall, Limits, Policy, Prompt, Retinue, Said
from retinue.testing._world import World
from tests.simulation import buggy_trees, judge_retries
from tests.simulation.buggy_trees import BUGS, UNFIXED, actions_of, buggy
from tests.simulation.simulation import Inspector, Ledger, verdict

RUN = "job"
MOST_RETRIES = 15
IN_TROUBLE = ("failed", "blocked")


class Operator:
    """Fixes bugs and retries, at any moment and from any session, until the run is right."""

    def __init__(self, chance, ledger):
        self.chance, self.ledger = chance, ledger
        self.script = buggy_trees.draw(chance)
        self.bugs = [(kind, name) for kind, name, *_ in actions_of(self.script) if kind in BUGS]
        self.features = {"retries"}

    @contextlib.asynccontextmanager
    async def watching(self, app):
        async def show(item):
            if isinstance(item, Prompt):
                if await app.answer(item.id, True):
                    self.ledger.write("approved", name=item.action, id=item.id)
            elif isinstance(item, Said) and item.reason is None:
                self.ledger.write("shown", name=item.text, id=item.id)

        async with app.surface(show):
            yield await app.start(buggy, self.script, id=RUN)

    async def meddle(self, app, run):
        chance = self.chance
        await asyncio.sleep(chance.choice((0.01, 0.1, 0.5, 2)))
        UNFIXED.difference_update(name for _, name in self.bugs if chance.random() < 0.3)
        if chance.random() < 0.3:
            await self.pause(run)
        troubled = [each for status in IN_TROUBLE for each in await app.sessions(status=status)]
        for _ in range(chance.randint(1, 2)):
            await self.retry(app.session(chance.choice([RUN, *(each.id for each in troubled)])))

    async def pause(self, run):
        with contextlib.suppress(InvalidCall):  # It has ended.
            await run.pause()
            self.ledger.write("paused")
            await asyncio.sleep(self.chance.choice((0.1, 1)))
            self.ledger.write("resuming")
            await run.resume()

    async def retry(self, handle, **options):
        try:
            plan = await handle.retry(**options)
        except InvalidCall as error:
            if error.code not in ("nothing_to_retry", "still_ending"):
                raise
            return error.code == "still_ending"
        self.ledger.write("retried", session=handle.id, plan=plan)
        return True

    async def finish(self, app, run):
        UNFIXED.clear()
        await self.retry_to_the_end(run)
        if any(kind == "wrong" for kind, _ in self.bugs):
            assert await self.retry(run, again="wrong")
            await self.retry_to_the_end(run)
        info = await run.info()
        self.ledger.write(
            "end", result=await run, tokens=info.usage.tokens, check=await app.check()
        )
        while (await app.health()).owed:
            await asyncio.sleep(0.1)

    async def retry_to_the_end(self, run):
        """With every bug fixed, only a failure that was already on its way needs a retry."""
        retries = 0
        while retries < MOST_RETRIES:
            has_ended = (await run.info(0)).status.is_final
            is_needed = await self.retry(run)
            if has_ended and not is_needed:
                return
            retries += is_needed
            await asyncio.sleep(1)
        raise AssertionError(f"{retries} retries did not end it: {await run.info(0)}")


def run_retry_seed(seed):
    world = World(seed, limit_s=3_600)
    ledger, chance = Ledger(world), random.Random(f"retries {seed}")
    inspector, operator = Inspector(world, ledger), Operator(chance, ledger)
    limits = Limits(
        max_children=chance.choice((1, 2, 1000)),
        park_after=chance.choice((0, 0.2, 30)),
        stop_grace=1,
    )
    options = {
        "policy": Policy(limits=limits, approvals=Approvals(timeout=10**4)),
        "lifespan": contextlib.nullcontext(ledger),
        "log_level": "ERROR",
    }

    async def main():
        UNFIXED.clear()
        UNFIXED.update(name for _, name in operator.bugs)
        for ending in [*chance.choices(("close", "crash"), k=chance.randint(0, 2)), "finish"]:
            async with world.app([buggy], Retinue, **options) as app, operator.watching(app) as run:
                for _ in range(chance.randint(1, 3)):
                    await operator.meddle(app, run)
                world.note(f"the deployment is to {ending}")
                if ending == "crash":
                    world.cluster.vanish()
                elif ending == "finish":
                    world.calm()
                    await operator.finish(app, run)

    def judge(unreliable):
        return judge_retries.judge(ledger.lines, operator.script, unreliable)

    return verdict(world, main, judge, inspector, operator)

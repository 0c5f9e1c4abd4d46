import asyncio

from retinue import agent
from tests.support import until

WAITING = 1_000


async def test_a_new_run_does_not_wait_for_the_replay_of_all_that_only_waits(open_app):
    replayed = []

    def version(word):
        @agent(name="waiter")
        async def waiter(ctx) -> None:
            replayed.append(word)
            await ctx.step(str, word)
            await ctx.receive()

        return waiter

    @agent
    async def newcomer(ctx) -> int:
        return await ctx.step(replayed.count, "new")

    async with open_app(version("old")) as app:
        await asyncio.gather(*(app.start("waiter") for _ in range(WAITING)))
        while (await app.health()).waits < WAITING:
            await asyncio.sleep(0)
    async with open_app(version("new"), newcomer, log_level="ERROR") as app:
        assert await app.run(newcomer) < WAITING / 2
        await until(app, "blocked", count=WAITING)

import sqlite3
from contextlib import closing

from retinue import Retinue, agent
from tests.retrying import World


async def test_check_finds_a_step_with_once_that_a_retry_ran_again(open_app, store):
    world = World()

    @agent
    async def job(ctx) -> None:
        await world.step(ctx, "first")
        await world.step(ctx, "pay")

    async with open_app(job) as app:
        await (run := await app.start(job, id="job"))
        await run.retry(again="first")
        await run
    assert world.ran["pay"] == 2

    with closing(sqlite3.connect(store)) as database, database:
        database.execute(
            """UPDATE journal SET data = '{"once":true}' WHERE call LIKE 'step pay%'"""
        )
    async with Retinue([job], store=store, runtime="inline") as app:
        [found] = await app.check()
    assert found.startswith("A retry of job repeated its step pay(")

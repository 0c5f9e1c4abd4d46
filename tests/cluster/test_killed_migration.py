"""A detached deployment's supervisor migrates its store, and may be killed as it does."""

import asyncio

import pytest

from retinue import Retinue, agent
from tests.postgres import server as postgres
from tests.promises.test_killed_migration import holding_the_migration
from tests.promises.test_stores import dump_of
from tests.support import kill

pytestmark = pytest.mark.slow


@agent
async def answer(ctx) -> int:
    return 42


async def test_the_supervisor_that_ray_restarts_does_the_migration_again():
    import ray  # Only after the local runtime has, which keeps it on loopback.

    async def deploy():
        address = ray.get_runtime_context().gcs_address
        options = {"store": server.url(), "runtime": address, "detached": True, "workers": 1}
        async with Retinue([answer], **options) as app:
            try:
                return await app.run(answer), len(await app.prompts()), await app.check()
            finally:
                await app.shutdown()

    with postgres.running() as server:
        server.sql(dump_of(1, "postgres"))
        with holding_the_migration(server) as until_held:
            deploying = asyncio.ensure_future(deploy())
            await until_held()
            [supervisor] = [  # It answers no call yet, so it cannot be asked for its pid.
                each["Pid"]
                for each in ray._private.state.actors().values()
                if each["Name"] == "supervisor" and each["State"] != "DEAD"
            ]
            kill(supervisor)
        assert await deploying == (42, 3, [])

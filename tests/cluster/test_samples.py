"""The manual's samples that need a Ray cluster."""

import contextlib
import zlib

from retinue import Retinue, agent
from tests.manual.samples import among, run


@agent
async def survey(ctx, paths: list[str]) -> int:
    return len(paths)


async def test_a_detached_deployment_and_its_client(store, monkeypatch):
    monkeypatch.setitem(Retinue.__init__.__kwdefaults__, "workers", 1)
    try:
        names = await run("deployment.md", 0, among(agents=[survey], url=store))
        assert names["result"] == 1
    finally:
        async with Retinue.connect("default") as app:
            await app.shutdown()


async def test_shards():
    async with contextlib.AsyncExitStack() as stack:
        for n in range(2):
            shard = Retinue([survey], name=f"shard{n}", store=":memory:", workers=1)
            await stack.enter_async_context(shard)
        names = await run("performance.md", 0, among(stack=stack, zlib=zlib, key="web:ann"))
        assert await names["app"].run("survey", ["a", "b"]) == 2

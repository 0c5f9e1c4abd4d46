"""Plain Python, as the reference for what an agent should answer."""

import asyncio
import functools
import inspect

from retinue import Limits, Policy, agent
from retinue.actors.definition.agents import spec_of
from retinue.testing import TestApp

WAYS = ("quick", "parked", "crashed")


class Direct:
    """A `ctx` that calls every step and child directly."""

    def __init__(self):
        self.state = {}

    async def step(self, function, *arguments, **options):
        result = function(*arguments)
        return await result if inspect.isawaitable(result) else result

    def spawn(self, child, input):
        return asyncio.ensure_future(spec_of(child).function(Direct(), input))

    async def sleep(self, seconds):
        pass


async def on_retinue(body, way, *others, **options):
    """Run `body(ctx, wait)`. In each `await wait()` the session stays, is parked, or crashes."""

    @agent
    async def main(ctx):
        return await body(ctx, functools.partial(ctx.sleep, 100))

    policy = Policy(limits=Limits(park_after=1_000 if way == "quick" else 30))
    async with TestApp([main, *others], policy=policy, **options) as app:
        run = await app.start(main)
        await app.settle()
        while (info := await run.info()).status == "running":
            if way == "crashed":
                await app.crash()
            await app.advance(100)
        assert info.status != "blocked", info.error
        return await run


async def in_plain_python(body):
    return await body(Direct(), functools.partial(asyncio.sleep, 0))


def warnings_in(logs):
    return [each["message"] for each in logs if each["name"] == "retinue.model.warnings"]


def stored_bytes(store):
    return b"".join(path.read_bytes() for path in store.parent.glob(f"{store.name}*"))

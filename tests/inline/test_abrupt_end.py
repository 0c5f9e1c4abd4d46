"""An app that is still open when its event loop ends holds nothing up."""

import asyncio
import threading

from retinue import Retinue, agent
from tests.support import Screen


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


async def test_asyncio_run_returns_though_another_task_has_the_app_open(open_app, store):
    async def serve(started):
        async with (
            Retinue([waiter], store=store, runtime="inline") as app,
            app.surface(Screen()),
        ):
            await app.start(waiter, id="run")
            started.set()
            await asyncio.Event().wait()

    async def main():
        started = asyncio.Event()
        serving = asyncio.create_task(serve(started))
        await started.wait()
        return serving  # `asyncio.run` now cancels it, and all of the app's own tasks with it.

    program = threading.Thread(target=asyncio.run, args=[main()], daemon=True)
    program.start()
    program.join()
    async with open_app(waiter) as app:
        await app.session("run").send("nothing is lost")
        assert await app.session("run") == "nothing is lost"

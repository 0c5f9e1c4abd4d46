"""The time from a `kill -9` to new progress, on an empty store and on one with a long history."""

import asyncio
import os
import signal
import sys
import time

from benchmarks.history import HISTORY, make_store
from benchmarks.measuring import ROUNDS, check, hand_back
from retinue import Context, Restart, Retinue, agent

STORE = "recovery.db"


@agent(restart=Restart(max_restarts=100))
async def echo(ctx: Context, _: None) -> None:
    while True:
        await ctx.say((await ctx.receive()).payload)


async def seconds_to_progress(app: Retinue, victim: str) -> float:
    shown: asyncio.Queue = asyncio.Queue()
    async with app.surface(shown.put):
        run = await app.start(echo, None)
        await run.send("before")
        check((await shown.get()).text, "before")
        health = await app.health()
        [pid] = [
            each.pid for each in (health.workers if victim == "worker" else [health.supervisor])
        ]
        began = time.perf_counter()
        os.kill(pid, signal.SIGKILL)
        await run.send("after")
        check((await shown.get()).text, "after")
        taken = time.perf_counter() - began
        await run.stop()
    return taken


async def main(store: str) -> None:
    if store == "full":
        await make_store(STORE, HISTORY)
    # With one worker, its sessions must wait for its replacement, which is the worst case.
    async with Retinue([echo], store=STORE, workers=1, log_level="ERROR") as app:
        samples = {
            f"{victim} {store}": [await seconds_to_progress(app, victim) for _ in range(ROUNDS)]
            for victim in ("worker", "supervisor")
        }
    hand_back(samples)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

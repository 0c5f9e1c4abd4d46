"""Fills the small filesystem that its store is on, in the middle of a run, and then frees it."""

import asyncio
import errno
import json
import sys
from pathlib import Path

from loguru import logger

from retinue import Retinue, agent

DISK = Path(sys.argv[1])
RAN = []
FULL, COMPLAINED = asyncio.Event(), asyncio.Event()


def fill():
    with open(DISK / "filler", "wb", buffering=0) as file:
        try:
            while True:
                file.write(bytes(4096))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise


async def work(number: int) -> str:
    RAN.append(number)
    if number == 2:
        fill()
        FULL.set()
    return str(number) * 200_000


@agent
async def steps(ctx) -> list[str]:
    return [(await ctx.step(work, number))[0] for number in (1, 2, 3)]


@agent
async def measure(ctx, text: str) -> int:
    return len(text)


def listen(message):
    if "disk is full" in message:
        COMPLAINED.set()


async def main():
    logger.remove()
    logger.add(listen)
    options = {"store": DISK / "store.db", "runtime": "inline"}
    async with Retinue([steps, measure], **options) as app:
        run = await app.start(steps, id="run")
        await FULL.wait()
        late = asyncio.ensure_future(app.run(measure, "x" * 200_000))
        await COMPLAINED.wait()
        while_full = [(await run.info()).status, list(RAN), late.done()]
        (DISK / "filler").unlink()
        results = [await run, await late]
    async with Retinue([steps, measure], **options) as app:
        reopened = [await app.session("run"), await app.check()]
    print(
        json.dumps({"while full": while_full, "results": results, "reopened": reopened, "ran": RAN})
    )


asyncio.run(main())

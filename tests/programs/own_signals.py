"""A server with a SIGTERM handler of its own, as uvicorn has, that opens an app on Ray."""

import asyncio
import signal

from retinue import Retinue


async def main():
    signal.signal(signal.SIGTERM, lambda *_: print("handled"))
    async with Retinue([], store=":memory:", workers=1):
        signal.raise_signal(signal.SIGTERM)
    signal.raise_signal(signal.SIGTERM)


asyncio.run(main())

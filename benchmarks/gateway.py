"""The gateway under load: from when a message is due until its reply is on a WebSocket.

Each person has a route, a surface and an HTTP connection, and sends on a fixed schedule. A late
reply does not slow that schedule, so a backlog shows in the figures. The people are a process of
their own, on the same machine.
"""

import argparse
import asyncio
import contextlib
import json
import resource
import statistics
import sys
import time
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

from benchmarks.measuring import check, hand_back
from retinue import Context, Retinue, Turn, conversation
from retinue.gateway import Gateway
from retinue.model.collector import tune_collector

TOKEN = "benchmark"
CONNECTING_AT_ONCE = 50
LAST_REPLY_WITHIN_S = 120


@conversation
async def echo(ctx: Context, turn: Turn) -> str:
    return turn.text


class Person:
    def __init__(self, url: str, key: str) -> None:
        self._address = urlsplit(url)
        self._key = key

    async def connect(self, stack: contextlib.AsyncExitStack) -> None:
        url = f"ws://{self._address.netloc}/v1/surface?routes={self._key}"
        headers = {"Authorization": f"Bearer {TOKEN}"}
        opening = connect(url, additional_headers=headers, proxy=None, ping_interval=None)
        self._socket = await stack.enter_async_context(opening)
        check(json.loads(await self._socket.recv())["type"], "attached")
        # By hand, since an HTTP library would take more of the machine than the gateway does.
        self._reader, self._writer = await asyncio.open_connection(
            self._address.hostname, self._address.port
        )
        stack.callback(self._writer.close)
        await self._send("hello")  # It makes the conversation.
        check(await self._reply(), "hello")

    async def talk(self, schedule: list[float]) -> list[float]:
        """The milliseconds of each reply. They must all come, once each and in order."""

        async def send_all() -> None:
            for number, due in enumerate(schedule):
                await asyncio.sleep(due - time.perf_counter())
                await self._send(str(number))

        taken = []
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(send_all())
            for number, due in enumerate(schedule):
                check(await self._reply(), str(number))
                taken.append(1000 * (time.perf_counter() - due))
        return taken

    async def _send(self, text: str) -> None:
        body = json.dumps({"text": text, "principal": self._key})
        self._writer.write(
            f"POST /v1/routes/{self._key}/messages HTTP/1.1\r\nHost: {self._address.netloc}\r\n"
            f"Authorization: Bearer {TOKEN}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        check(head.split()[1], b"200")
        await self._reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))

    async def _reply(self) -> str:
        frame = json.loads(await self._socket.recv())
        await self._socket.send(json.dumps({"type": "ack", "seq": frame["seq"]}))
        return frame["item"]["text"]


async def load(url: str, surfaces: int, rate: int, seconds: int) -> None:
    people = [Person(url, f"person:{number}") for number in range(surfaces)]
    async with contextlib.AsyncExitStack() as stack:
        for first in range(0, surfaces, CONNECTING_AT_ONCE):
            await asyncio.gather(*(p.connect(stack) for p in people[first:][:CONNECTING_AT_ONCE]))
        tune_collector()  # The people's own pauses would count against the gateway.
        began = time.perf_counter() + 0.5
        due = [began + number / rate for number in range(rate * seconds)]
        async with asyncio.timeout(seconds + LAST_REPLY_WITHIN_S):
            talks = await asyncio.gather(*(p.talk(due[n::surfaces]) for n, p in enumerate(people)))
        achieved = len(due) / (time.perf_counter() - began)
    taken = [each for talk in talks for each in talk]
    check(len(taken), rate * seconds)
    percentiles = statistics.quantiles(taken, n=100, method="inclusive")
    print(
        f"{surfaces:,} surfaces, {len(taken):,} messages at {achieved:.0f}/s, none lost. Replies "
        f"in ms: median {percentiles[49]:.1f}, p99 {percentiles[98]:.1f}, most {max(taken):.1f}.",
        file=sys.stderr,
    )
    figures = {"p50": percentiles[49], "p99": percentiles[98], "rate": achieved}
    hand_back({f"gateway_{name}": [figure] for name, figure in figures.items()})


async def serve(workers: int) -> None:
    async with (
        Retinue([echo], store=":memory:", workers=workers) as app,  # A temporary file, fsynced.
        Gateway(app, token=TOKEN).serving() as url,
    ):
        tune_collector()  # As `retinue serve` does.
        command = (sys.executable, "-m", "benchmarks.gateway", *sys.argv[1:], "--load", url)
        check(await (await asyncio.create_subprocess_exec(*command)).wait(), 0)
        check(((await app.health()).owed, await app.dead_letters()), (0, []))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gateway", description=__doc__)
    parser.add_argument("--surfaces", type=int, default=1_000)
    parser.add_argument("--rate", type=int, default=500, help="messages a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--load", help=argparse.SUPPRESS)
    given = parser.parse_args()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * given.surfaces + 1_000), hard))
    if given.load:
        asyncio.run(load(given.load, given.surfaces, given.rate, given.seconds))
    else:
        asyncio.run(serve(given.workers))


if __name__ == "__main__":
    main()

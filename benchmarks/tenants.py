"""One tenant's replies through the gateway, while another does its worst with a default token.

The good tenant asks every 50 ms, whether or not the last has been answered, and each reply is timed
from when it was due. Each tenant is a process of its own, on the same machine.
"""

import argparse
import asyncio
import contextlib
import json
import os
import resource
import statistics
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from benchmarks.measuring import Samples, check, hand_back
from retinue import Context, Retinue, Turn, agent, conversation
from retinue.gateway import Gateway, Token
from retinue.model.collector import tune_collector

EVERY_S = 0.05
MIB = 1024 * 1024


@conversation
async def chat(ctx: Context, turn: Turn) -> str:
    return turn.text


@agent
async def echo(ctx: Context, value: Any) -> Any:
    return value


@agent
async def parked(ctx: Context) -> None:
    await ctx.receive()


class Connection:
    """By hand, since an HTTP library would take more of the machine than the gateway does."""

    def __init__(self, token: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter):
        self._token, self._reader, self.writer = token, reader, writer

    def begin(self, method: str, path: str, size: int = 0) -> None:
        self.writer.write(
            f"{method} /v1{path} HTTP/1.1\r\nHost: gateway\r\n"
            f"Authorization: Bearer {self._token}\r\nContent-Length: {size}\r\n\r\n".encode()
        )

    async def status(self) -> tuple[int, int]:
        """The status of the next reply, and the size of its body."""
        head = await self._reader.readuntil(b"\r\n\r\n")
        size = head.partition(b"content-length:")[2].split()
        return int(head.split()[1]), int(size[0]) if size else 0

    async def post(self, path: str, body: bytes) -> tuple[int, bytes]:
        self.begin("POST", path, len(body))
        self.writer.write(body)
        status, size = await self.status()
        return status, await self._reader.readexactly(size)


class Tenant:
    def __init__(self, url: str, name: str) -> None:
        self.address, self.name = urlsplit(url), name
        self.statuses: Counter[int] = Counter()

    async def open(self) -> Connection:
        streams = await asyncio.open_connection(self.address.hostname, self.address.port)
        return Connection(self.name, *streams)

    @contextlib.asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        connection = await self.open()
        try:
            yield connection
        finally:
            connection.writer.transport.abort()

    def run(self, agent: str, input: bytes = b"null", id: str | None = None) -> bytes:
        fields = json.dumps({"agent": agent, "reply_to": f"{self.name}:1", "id": id})
        return fields[:-1].encode() + b', "input": ' + input + b"}"

    async def repeat(self, body: bytes) -> None:
        """It pays no heed to refusals."""
        async with self.connection() as connection:
            while True:
                self.statuses[(await connection.post("/runs", body))[0]] += 1


async def many(count: int, work: Callable[[], Awaitable[None]]) -> None:
    async def again_and_again() -> None:
        while True:
            with contextlib.suppress(OSError, EOFError, WebSocketException):
                await work()

    await asyncio.gather(*(again_and_again() for _ in range(count)))


async def flood(tenant: Tenant, share: int) -> None:
    await many(1_000 // share, lambda: tenant.repeat(tenant.run("parked")))


async def wide(tenant: Tenant, share: int) -> None:
    """Bodies of 3 MB with a million values, and the widest that a token may send."""

    async def of(values: int) -> None:
        body = tenant.run("echo", b"[" + b"[]," * values + b"[]]")
        await many(8 // share, lambda: tenant.repeat(body))

    await asyncio.gather(of(1_000_000), of(Token.max_values - 10))


async def large(tenant: Tenant, share: int) -> None:
    """Each is new, since a payload that the store has is not written again."""

    async def post() -> None:
        text = os.urandom(8).hex().encode().ljust(10_000_000, b"x")
        async with tenant.connection() as connection:
            status, _ = await connection.post("/runs", tenant.run("echo", b'"' + text + b'"'))
            tenant.statuses[status] += 1

    await many(16 // share, post)


async def unfinished(tenant: Tenant, share: int) -> None:
    most = b" " * (10 * MIB - 1)

    async def hold() -> None:
        async with tenant.connection() as connection:
            connection.begin("POST", "/runs", 10 * MIB)
            connection.writer.write(most)
            tenant.statuses[(await connection.status())[0]] += 1

    await many(40 // share, hold)


async def reads(tenant: Tenant, share: int) -> None:
    """It asks for a result of 5 MB and for the whole audit trail, and reads neither."""
    async with tenant.connection() as connection:
        body = tenant.run("echo", b'"' + b"x" * 5_000_000 + b'"', id=tenant.name)
        while (await connection.post("/runs", body))[0] != 200:
            pass

    async def get(path: str) -> None:
        async with tenant.connection() as connection:
            connection.begin("GET", path)
            tenant.statuses[status := (await connection.status())[0]] += 1
            await asyncio.sleep(5 * (status == 200))

    paths = (f"/sessions/{tenant.name}/completion", "/events")
    await asyncio.gather(*(many(400 // share, lambda p=p: get(p)) for p in paths))  # type: ignore[misc]


async def frames(tenant: Tenant, share: int) -> None:
    url = f"ws://{tenant.address.netloc}/v1/surface"
    frame = json.dumps({"type": "ack", "seq": 0, "more": [[]] * 10_000})

    async def chatter() -> None:
        headers = {"Authorization": f"Bearer {tenant.name}"}
        async with connect(url, additional_headers=headers, proxy=None) as socket:
            tenant.statuses[101] += 1
            while True:
                await socket.send(frame)
                await asyncio.sleep(0)

    await many(40 // share, chatter)


async def everything(tenant: Tenant, _: int) -> None:
    kinds = (flood, wide, large, unfinished, reads, frames)
    await asyncio.gather(*(each(tenant, 4) for each in kinds))


async def nothing(tenant: Tenant, _: int) -> None:
    await asyncio.Event().wait()


ABUSES = {
    each.__name__: each
    for each in (nothing, flood, wide, large, unfinished, reads, frames, everything)
}


async def abuse(url: str, name: str, seconds: float) -> None:
    tenant = Tenant(url, name)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await ABUSES[name](tenant, 1)
    print(json.dumps(dict(tenant.statuses)))


async def behave(url: str, seconds: float) -> None:
    tenant, idle = Tenant(url, "good"), list[Connection]()

    async def ask(number: int, due: float) -> float:
        await asyncio.sleep(due - time.perf_counter())
        connection = idle.pop() if idle else await tenant.open()
        body = json.dumps({"text": str(number)}).encode()
        status, reply = await connection.post(f"/routes/good:{number % 20}/ask", body)
        check((status, json.loads(reply).get("reply")), (200, str(number)))
        idle.append(connection)
        return 1000 * (time.perf_counter() - due)

    began = time.perf_counter()
    asks = (ask(number, began + number * EVERY_S) for number in range(int(seconds / EVERY_S)))
    print(json.dumps(await asyncio.gather(*asks)))


async def as_tenant(name: str, url: str, seconds: float) -> Any:
    arguments = ("--tenant", name, "--url", url, "--seconds", str(seconds))
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.tenants", *arguments, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await process.communicate()
    check(process.returncode, 0)
    return json.loads(printed)


async def serve(names: list[str], seconds: float) -> None:
    tokens = [Token(x, principal=x, routes=[f"{x}:*"], agents=["*"]) for x in ("good", *ABUSES)]
    figures: Samples = {}
    async with (
        Retinue([chat, echo, parked], store=":memory:", workers=1) as app,  # A file, fsynced.
        Gateway(app, token="operator", tokens=tokens).serving() as url,
    ):
        tune_collector()  # As `retinue serve` does.
        await as_tenant("good", url, 1)  # It makes the conversations.
        for name in names:
            taken, statuses = await asyncio.gather(
                as_tenant("good", url, seconds), as_tenant(name, url, seconds)
            )
            cuts = statistics.quantiles(taken, n=100, method="inclusive")
            figures[f"tenant {name}"] = [cuts[98]]
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(
                f"Beside {name}, in ms: median {cuts[49]:.0f}, p99 {cuts[98]:.0f}, most "
                f"{max(taken):.0f}. It got {statuses}. The gateway's peak so far: {peak} MiB.",
                file=sys.stderr,
            )
    hand_back(figures)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tenants", description=__doc__)
    parser.add_argument("abuses", nargs="*", help=f"{', '.join(ABUSES)}; by default all")
    parser.add_argument("--seconds", type=float, default=20, help="for each")
    parser.add_argument("--tenant", help=argparse.SUPPRESS)
    parser.add_argument("--url", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if unknown := set(given.abuses) - set(ABUSES):
        parser.error(f"There is no abuse {min(unknown)!r}. There are: {', '.join(ABUSES)}.")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4_000), hard))
    if given.tenant == "good":
        asyncio.run(behave(given.url, given.seconds))
    elif given.tenant:
        os.nice(19)  # It stands for another machine, and should take no core from this one.
        asyncio.run(abuse(given.url, given.tenant, given.seconds))
    else:
        asyncio.run(serve(given.abuses or list(ABUSES), given.seconds))


if __name__ == "__main__":
    main()

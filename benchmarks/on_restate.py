"""The workloads on one Restate server, set up to be as fast as it can with fsync on.

That is one partition, so that all commits share a log, and its recommended HTTP/2 server.
"""

import asyncio
import contextlib
import functools
import os
import subprocess
import sys
from collections.abc import Iterator

import httpx
import restate

from benchmarks.measuring import hand_back, program, rounds

INGRESS, ADMIN, HANDLERS = (f"http://127.0.0.1:{port}" for port in (8080, 9070, 9080))
SETTINGS = {
    "DO_NOT_TRACK": "1",
    "RESTATE_DISABLE_TELEMETRY": "true",
    "RESTATE_BIND_IP": "127.0.0.1",
    "RESTATE_ADVERTISED_HOST": "127.0.0.1",
    "RESTATE_DEFAULT_NUM_PARTITIONS": "1",
    "RESTATE_LOG_FILTER": "error",
}
_START_S = 120

service = restate.Service("workloads")


async def same(number: int) -> int:
    return number


@service.handler()
async def child(ctx: restate.Context, number: int) -> int:
    return number


@service.handler()
async def fanout(ctx: restate.Context, count: int) -> list[int]:
    calls = [ctx.service_call(child, number) for number in range(count)]
    return [await call for call in calls]


@service.handler()
async def steps(ctx: restate.Context, count: int) -> list[int]:
    return [await ctx.run_typed("same", same, number=number) for number in range(count)]


@service.handler()
async def roundtrip(ctx: restate.Context, count: int) -> list[int]:
    return [await ctx.service_call(child, number) for number in range(count)]


handlers = restate.app([service])


@contextlib.contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, env=os.environ | SETTINGS, stdout=sys.stderr) as process:
        try:
            yield
        finally:
            process.terminate()


async def register(http: httpx.AsyncClient) -> None:
    """Wait until both servers are up, and a call gets through."""
    async with asyncio.timeout(_START_S):
        for url, body in (
            (f"{ADMIN}/deployments", {"uri": HANDLERS}),
            (f"{INGRESS}/workloads/child", 0),
        ):
            while True:
                with contextlib.suppress(httpx.HTTPError):
                    (await http.post(url, json=body)).raise_for_status()
                    break
                await asyncio.sleep(0.2)


async def run(http: httpx.AsyncClient, name: str, parents: int, each: int) -> list[list[int]]:
    posts = (http.post(f"{INGRESS}/workloads/{name}", json=each) for _ in range(parents))
    return [reply.json() for reply in await asyncio.gather(*posts)]


async def main(names: list[str]) -> None:
    limits = httpx.Limits(max_connections=None)
    async with httpx.AsyncClient(timeout=600, limits=limits, trust_env=False) as http:
        await register(http)
        hand_back({name: await rounds(name, functools.partial(run, http)) for name in names})


if __name__ == "__main__":
    granian = "granian --interface asgi --http 2 --host 127.0.0.1 --port 9080 --no-log"
    with (
        running(program("restate-server"), "--no-logo"),
        running(sys.executable, "-m", *granian.split(), "benchmarks.on_restate:handlers"),
    ):
        asyncio.run(main(sys.argv[1:]))

"""The workloads on Retinue, with its default runtime, and its default store or PostgreSQL."""

import asyncio
import functools
import os
import sys

from benchmarks.measuring import POSTGRES_URL, hand_back, rounds
from retinue import Context, Retinue, agent


async def same(number: int) -> int:
    return number


@agent
async def child(ctx: Context, number: int) -> int:
    return number


@agent
async def fanout(ctx: Context, count: int) -> list[int]:
    return await asyncio.gather(*(ctx.spawn(child, number) for number in range(count)))


@agent
async def steps(ctx: Context, count: int) -> list[int]:
    return [await ctx.step(same, number) for number in range(count)]


@agent
async def roundtrip(ctx: Context, count: int) -> list[int]:
    return [await ctx.spawn(child, number) for number in range(count)]


async def run(app: Retinue, name: str, parents: int, each: int) -> list[list[int]]:
    return await asyncio.gather(*(app.run(name, each) for _ in range(parents)))


async def main(names: list[str]) -> None:
    store = os.environ.get(POSTGRES_URL, "retinue.db")
    async with Retinue([child, fanout, steps, roundtrip], store=store) as app:
        hand_back({name: await rounds(name, functools.partial(run, app)) for name in names})


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))

"""The resident memory that the supervisor and the workers gain for each session, in KiB.

Each figure has a deployment of its own, so that none reuses what another has freed.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable

from benchmarks.measuring import check, hand_back
from benchmarks.processes import kibibytes
from retinue import Context, Retinue, Turn, agent, conversation

WAITING_SESSIONS = 5_000
IDLE_CONVERSATIONS = 10_000
AT_ONCE = 100
LONG_S = 3600

Add = Callable[[Retinue, int], Awaitable[None]]


@agent
async def sleeper(ctx: Context) -> None:
    await ctx.sleep(LONG_S)


@agent
async def chain(ctx: Context, below: int) -> None:
    await (ctx.spawn(chain, below - 1) if below > 1 else ctx.spawn(sleeper))


@conversation
async def echo(ctx: Context, turn: Turn) -> str:
    ctx.history.append(turn.text)
    return turn.text


async def on_timer(app: Retinue, number: int) -> None:
    await app.start(sleeper)


async def on_child(app: Retinue, number: int) -> None:
    """Four sessions that wait on a child, above one that sleeps."""
    await app.start(chain, 4)


async def idle(app: Retinue, number: int) -> None:
    check(await app.route(f"chat:{number}", principal="person").ask(str(number)), str(number))


async def until_waiting(app: Retinue, sessions: int, sleepers: int) -> None:
    async with asyncio.timeout(120):
        while True:
            health = await app.health()
            in_workers = sum(each.sessions for each in health.workers)
            if (health.live, in_workers) == (sessions, sessions) and health.waits >= sleepers:
                return
            await asyncio.sleep(0.005)


async def gain(add: Add, sessions_each: int, *, stay: bool, warm_up: int) -> float:
    sessions = WAITING_SESSIONS if stay else IDLE_CONVERSATIONS

    async def grow(app: Retinue, start: int, end: int) -> None:
        for first in range(start, end, AT_ONCE):
            await asyncio.gather(*(add(app, number) for number in range(first, first + AT_ONCE)))
        await until_waiting(app, end * sessions_each * stay, end * stay)

    async with Retinue([sleeper, chain, echo]) as app:
        await grow(app, 0, warm_up)
        before = await kibibytes(app)
        await grow(app, warm_up, warm_up + sessions // sessions_each)
        return (await kibibytes(app) - before) / sessions


async def main(name: str) -> None:
    if name == "idle":
        figure = await gain(idle, 1, stay=False, warm_up=1_000)
    elif name == "timer":
        figure = await gain(on_timer, 1, stay=True, warm_up=AT_ONCE)
    else:
        figure = await gain(on_child, 5, stay=True, warm_up=AT_ONCE)
    hand_back({name: [figure]})


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

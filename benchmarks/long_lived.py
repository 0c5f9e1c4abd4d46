"""What schedules cost, and how a loop and a conversation age."""

import asyncio
import os
import statistics
import sys
import time
from datetime import UTC, datetime

from benchmarks.measuring import Samples, check, hand_back, milliseconds
from benchmarks.memory import echo
from benchmarks.neighbours import beside
from benchmarks.processes import kibibytes
from benchmarks.scale import percent_of_a_core
from retinue import Context, Limits, Policy, Retinue, Turn, agent, conversation

SCHEDULES = 100_000
DUE_TOGETHER = 10_000
MESSAGES = 100_000
PER_PASS = 100
TURNS = 5_000
AT_ONCE = 1_000


async def make_schedules(app: Retinue, start: int, end: int, **times: object) -> None:
    """Each is another person's, on a route of its own, which costs the most."""

    async def make(number: int) -> None:
        route = app.route(f"telegram:dm:{number}", principal=f"telegram:{number}")
        await route.schedule("digest", f"What is new today, for reader {number}?", **times)

    for first in range(start, end, AT_ONCE):
        await asyncio.gather(*map(make, range(first, first + AT_ONCE)))


async def idle_schedules() -> Samples:
    times = {"cron": "0 9 29 2 *", "zone": "Europe/Berlin"}
    async with Retinue([echo]) as app:
        await make_schedules(app, 0, AT_ONCE, **times)
        before = await kibibytes(app)
        await make_schedules(app, AT_ONCE, AT_ONCE + SCHEDULES, **times)
        memory = (await kibibytes(app) - before) / SCHEDULES
        return {"schedule memory": [memory], "busy schedules": [await percent_of_a_core()]}


async def burst() -> Samples:
    replies: list[object] = []
    is_over = asyncio.Event()

    async def show(item: object) -> None:
        replies.append(item)
        if len(replies) == DUE_TOGETHER:
            is_over.set()

    async def reply(number: int) -> float:
        route = app.route(f"chat:{number % 100}", principal="person")
        return await milliseconds(route.ask(str(number)), str(number))

    async with Retinue([echo]) as app, app.surface(show, "telegram:*"):
        due = time.time() + 15
        await make_schedules(app, 0, DUE_TOGETHER, at=datetime.fromtimestamp(due, UTC))
        await reply(0)
        await asyncio.sleep(due - time.time() - 0.2)
        taken = await beside(is_over.wait(), reply)
        return {"reply schedules": [max(taken)], "burst": [time.time() - due]}


@agent
async def inbox(ctx: Context, handled: int) -> None:
    for count in range(handled + 1, handled + PER_PASS + 1):
        if (await ctx.receive()).payload:
            await ctx.say(str(count))
    await ctx.continue_as_new(handled + PER_PASS)


async def loop() -> Samples:
    """From the mail that wakes a parked loop to its answer, over one whole pass."""
    shown: asyncio.Queue = asyncio.Queue()
    sent = 0

    async def wake() -> str:
        nonlocal sent
        sent += 1
        await run.send(True)
        return (await shown.get()).text

    async def waking_after(messages: int) -> float:
        nonlocal sent
        while (count := min(messages - sent, AT_ONCE) - 1) >= 0:
            await asyncio.gather(*(run.send(False) for _ in range(count)))
            sent += count
            await wake()
        taken = []
        for _ in range(PER_PASS):
            while any(each.sessions for each in (await app.health()).workers):
                await asyncio.sleep(0.005)
            taken.append(await milliseconds(wake(), str(sent + 1)))
        return statistics.median(taken)

    policy = Policy(limits=Limits(park_after=0.05))  # With 0, it would park between any two mails.
    async with Retinue([inbox], policy=policy) as app, app.surface(shown.put):
        run = await app.start(inbox, 0)
        early, late = await waking_after(100), await waking_after(MESSAGES)
    return {"loop wake": [late], "loop age": [late / early]}


@conversation
async def diarist(ctx: Context, turn: Turn) -> str:
    ctx.history.append({"role": "user", "text": turn.id + "x" * 1_000})
    ctx.state.setdefault("notes", []).append(turn.id + "y" * 180)
    return "noted"


async def growing_state() -> Samples:
    """The store is measured at its largest, against the history and the state alone."""
    largest, memory = 0, {}
    async with Retinue([diarist], store="store.db") as app:
        route = app.route("diary", principal="person")
        for turn in range(1, TURNS + 1):
            check(await route.ask("more"), "noted")
            largest = max(largest, sum(map(os.path.getsize, ("store.db", "store.db-wal"))))
            if turn in (500, TURNS):
                memory[turn] = await kibibytes(app) / 1024
    live = TURNS * (1_045 + 201)
    return {"state store": [largest / live], "state memory": [memory[TURNS] - memory[500]]}


if __name__ == "__main__":
    parts = {"idle": idle_schedules, "burst": burst, "loop": loop, "state": growing_state}
    hand_back(asyncio.run(parts[sys.argv[1]]()))

"""One busy tree gives the same result under any mix of seeded faults."""

import asyncio
import contextlib
import random
from collections import Counter

import pytest

from retinue import Limiter, Limits, OutcomeUnknown, Policy, Restart, Retry, agent, current
from retinue.actors.worker.worker import Worker
from retinue.protocol.link import Unreachable
from retinue.runtimes import inline
from retinue.supervisor.shell import Supervisor


class Faults:
    """Strikes at random calls that carry commands, before or after they take effect."""

    def __init__(self, seed, count):
        self.random = random.Random(seed)
        self.left = count
        self.workers = []
        self.pause = asyncio.Event()
        self.crash = asyncio.Event()

    def strike(self):
        if not self.left or self.random.random() > 0.08:
            return
        self.left -= 1
        match self.random.choice(["call", "node", "supervisor", "pause"]):
            case "call":
                raise Unreachable
            case "node" if self.workers:
                self.random.choice(self.workers).retire()
            case "supervisor":
                self.crash.set()
            case "pause":
                self.pause.set()


async def first_of(*awaitables):
    tasks = [asyncio.ensure_future(each) for each in awaitables]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return tasks[0].result() if tasks[0].done() else Unreachable
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


@pytest.fixture(params=range(8))
def faults(request, monkeypatch):
    faults, run = Faults(request.param, 12), Worker.run

    class MortalSupervisor:
        """It loses its memory and its calls at a crash, and starts again as Ray would start it."""

        def __init__(self, *arguments):
            self.arguments = arguments
            self.start()

        def start(self):
            self.life, self.died = Supervisor(*self.arguments), asyncio.Event()

        async def run(self):
            while True:
                await first_of(self.life.run(), faults.crash.wait())
                faults.crash.clear()
                self.died.set()
                self.start()

        async def call(self, request):
            strike = faults.strike if getattr(request, "commands", None) else lambda: None
            strike()
            life, died = self.life, self.died
            try:
                reply = await first_of(life.call(request), died.wait())
            except RuntimeError:  # Its threads have ended, and it is about to be replaced.
                if not (faults.crash.is_set() or died.is_set()):
                    raise
                reply = Unreachable
            if reply is Unreachable:
                raise Unreachable
            strike()
            return reply

    async def listed(worker, code):
        faults.workers.append(worker)
        try:
            await run(worker, code)
        finally:
            faults.workers.remove(worker)

    monkeypatch.setattr(inline, "Supervisor", MortalSupervisor)
    monkeypatch.setattr(Worker, "run", listed)
    return faults


@pytest.mark.parametrize("park_after", [0, 30])
async def test_a_busy_tree_gives_the_same_result_under_faults(open_app, faults, park_after):
    payments = Counter()

    async def pay():
        payments[current().key] += 1

    @agent
    async def leaf(ctx, number: int):
        await ctx.charge(tokens=1)
        with contextlib.suppress(OutcomeUnknown):
            await ctx.step(pay, once=True)
        with contextlib.suppress(ZeroDivisionError):
            await ctx.step(divmod, 1, 0, retry=Retry(attempts=2, initial=0.001), limiter="one")
        return await ctx.step(str.zfill, str(number), 5000 * number, limiter="one")

    @agent
    async def mapper(ctx):
        ends = ctx.map(leaf, range(4), concurrency=2)
        return sorted([[end.index, len(end.result)] async for end in ends])

    @agent
    async def listener(ctx):
        return [[(await ctx.receive()).payload for _ in range(3)], await ctx.take_steers()]

    @agent
    async def talker(ctx):
        child = ctx.spawn(listener, background=True)
        await child.steer("listen")
        for number in range(3):
            await child.send(number)
        return (await ctx.receive()).result

    @agent(restart=Restart(when="failure", backoff=0.001))
    async def member(ctx, fails: bool):
        if ctx.execution.attempt > 1:
            return (await ctx.receive()).payload
        await ctx.receive()
        if fails:
            raise ValueError("first try")
        return await ctx.spawn(listener)

    @agent
    async def team(ctx):
        async with ctx.group("one_for_all") as group:
            steady, flaky = group.spawn(member, False), group.spawn(member, True)
            await steady.send("steady")
            while not (await steady.info()).children:
                await ctx.sleep(0.01)
            await flaky.send("flaky")
        return [await steady, await flaky]

    @agent
    async def stopper(ctx):
        late, stopped = ctx.spawn(listener, timeout=0.01), ctx.spawn(listener)
        await stopped.steer("unseen")
        await stopped.stop()
        ends = [await each.completion() for each in (late, stopped)]
        return [[end.status, end.pending_steer] for end in ends]

    @agent(restart=Restart(max_restarts=0))
    async def root(ctx):
        return await asyncio.gather(*map(ctx.spawn, (mapper, talker, team, stopper)))

    agents = (root, mapper, leaf, talker, listener, team, member, stopper)
    limits = Limits(max_children=2, limiters={"one": Limiter(slots=1)}, park_after=park_after)
    end = Unreachable
    while end is Unreachable:
        faults.pause.clear()
        async with open_app(*agents, workers=2, policy=Policy(limits=limits)) as app:
            run = await app.start(root, id="run")
            end = await first_of(run.completion(), faults.pause.wait())
            health, letters = await app.health(), await app.dead_letters()

    assert end.result == [
        [[0, 1], [1, 5000], [2, 10000], [3, 15000]],
        [[0, 1, 2], ["listen"]],
        ["steady", "flaky"],
        [["timed_out", []], ["cancelled", ["unseen"]]],
    ], end.summary
    assert end.usage.tokens == 4
    assert set(payments.values()) <= {1}
    assert (health.live, health.slots, health.waits, letters) == (0, 0, 0, [])
    assert faults.left < 12

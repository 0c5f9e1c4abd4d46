"""A seed of schedules, questions and loops, under the same faults as any other, and downtime."""

import asyncio
import contextlib
import random
from typing import Literal

from retinue import (
    Approvals,
    Completion,
    Forbidden,
    Limits,
    NotAnswered,
    Policy,
    Prompt,
    Restart,
    Retinue,
    agent,
    conversation,
)
from retinue.testing._world import World
from tests.simulation import judge_long_lived
from tests.simulation.agents import witness
from tests.simulation.simulation import Inspector, Ledger, verdict
from tests.simulation.workload import drained

PATIENT = Restart(max_restarts=1_000, backoff=0.05)
ANSWERS = (1, 2, 3, 4, "four", None, ...)  # Only the first three fit, and the last is a bare yes.


@agent(restart=PATIENT)
async def job(ctx, seconds: float) -> None:
    await ctx.step(witness, "job", {"due_at": ctx.execution.due_at})
    await ctx.sleep(seconds)


@conversation(restart=PATIENT)
async def secretary(ctx, turn) -> str:
    [message] = turn.messages
    if message.schedule_id is not None:
        with contextlib.suppress(Forbidden):
            await ctx.schedule("another", "more", every=1_000)
    await ctx.sleep(0.1 if message.schedule_id else 2)
    return turn.text


@agent(restart=PATIENT)
async def asker(ctx) -> int | str:
    try:
        return await ctx.ask("Which?", Literal[1, 2, 3], timeout=6)
    except NotAnswered as error:
        return error.decision.reason


@agent(restart=PATIENT)
async def inbox(ctx, passes: int) -> list:
    """It reads two messages in a pass, and ends with all that it was sent."""
    if passes == 0:
        ctx.spawn(job, 1, background=True)
    for _ in range(2):
        with contextlib.suppress(TimeoutError):
            message = await ctx.receive(timeout=0.7)
            is_report = isinstance(message, Completion)
            ctx.history.append(f"child {message.status}" if is_report else message.payload)
    if "end" in ctx.history and any(each.startswith("child") for each in ctx.history):
        return [passes, ctx.state.get("passes", 0), *ctx.history]
    ctx.state["passes"] = ctx.state.get("passes", 0) + 1
    return await ctx.continue_as_new(passes + 1)


class People:
    """The operator and Ann. Each opening's program declares the same schedules again."""

    features = ("long-lived",)

    def __init__(self, chance, world, ledger):
        self.chance, self.world, self.ledger = chance, world, ledger
        self.rules = {
            f"job{number}": {
                "every": chance.choice((1, 2)),
                "overlap": chance.choice(("skip", "queue", "replace", "allow")),
                "catch_up": chance.choice(("latest", "all", "none")),
                "jitter": chance.choice((0, 0, 0.5)),
            }
            for number in range(chance.randint(1, 2))
        }
        self.durations = {id: chance.choice((0, 1.5, 3)) for id in self.rules}
        self.catch_up = chance.choice(("latest", "all", "none"))
        self.askers, self.mailed = [], 0

    async def declare(self, app):
        route = app.route("chat", principal="ann")
        for id, rules in self.rules.items():
            made = await app.schedule(id, job, self.durations[id], **rules)
            self.ledger.write("declared", schedule=made)
        made = await route.schedule("news", "news", every=1.5, catch_up=self.catch_up)
        self.ledger.write("declared", schedule=made)
        await app.start(inbox, 0, id="inbox")

    async def meddle(self, app):
        chance, route = self.chance, app.route("chat", principal="ann")
        await asyncio.sleep(2 * chance.random())
        id = chance.choice([*self.rules])
        match chance.choice(("pause", "trigger", "talk", "ask", "ask", "mail", "mail", "jump")):
            case "pause":
                await app.pause_schedule(id)
                await asyncio.sleep(3 * chance.random())
                await app.resume_schedule(id)
            case "trigger":
                await app.trigger(id)
            case "talk":
                await route.send("hello")
                await asyncio.sleep(2 * chance.random())
                await chance.choice((route.new, route.branch, route.stop))()
            case "ask":
                self.askers.append((await app.start(asker)).id)
            case "mail":
                for _ in range(chance.randint(1, 4)):
                    await self.mail(app, f"mail {self.mailed}")
            case "jump":
                self.world.skip(chance.choice((-5, 5, 15)))

    async def mail(self, app, text):
        self.mailed += 1
        await app.session("inbox").send(text)
        self.ledger.write("mailed", text=text)

    @contextlib.asynccontextmanager
    async def answering(self, app):
        tasks = []

        async def show(item):
            if isinstance(item, Prompt):
                tasks.extend(asyncio.ensure_future(self.answer(app, item)) for _ in range(3))

        try:
            async with app.surface(show):
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def answer(self, app, prompt):
        chance = self.chance
        await asyncio.sleep(chance.random())
        is_stranger, value = chance.random() < 0.2, chance.choice(ANSWERS)
        by = app.route(prompt.route, principal="stranger") if is_stranger else app
        facts = {"asker": prompt.session_id, "value": value, "is_stranger": is_stranger}
        self.ledger.write("answering", **facts)
        if await by.answer(prompt.id, True, value=value):
            self.ledger.write("answered", **facts)

    async def finish(self, app):
        await asyncio.sleep(4)
        for schedule in await app.schedules():
            await app.unschedule(schedule.key)
        await self.mail(app, "end")
        self.ledger.write("inbox", result=await app.session("inbox"))
        for id in self.askers:
            self.ledger.write("asked", asker=id, result=await app.session(id))
        await drained(app)
        self.ledger.write("events", events=await app.events(limit=10**6))
        self.ledger.write("end", violations=await app.check())


def run_long_lived_seed(seed):
    world = World(seed, limit_s=3_600)
    ledger, chance = Ledger(world), random.Random(f"long-lived {seed}")
    inspector, people = Inspector(world, ledger), People(chance, world, ledger)
    limits = Limits(park_after=chance.choice((0, 0.2, 30)), stop_grace=1, max_journal=200)
    options = {
        "policy": Policy(limits=limits, approvals=Approvals(auto=True)),
        "lifespan": contextlib.nullcontext(ledger),
        "log_level": "ERROR",
    }

    async def main():
        for ending in [*chance.choices(("close", "crash"), k=chance.randint(0, 2)), "finish"]:
            agents = job, secretary, asker, inbox
            async with world.app(agents, Retinue, **options) as app, people.answering(app):
                await people.declare(app)
                for _ in range(chance.randint(2, 4)):
                    await people.meddle(app)
                world.note(f"the deployment is to {ending}")
                if ending == "crash":
                    world.cluster.vanish()
                elif ending == "finish":
                    world.calm()
                    await people.finish(app)
            world.skip(chance.choice((0, 3, 8)))

    return verdict(world, main, lambda _: judge_long_lived.judge(ledger.lines), inspector, people)

"""The program whose unfinished work is in the stores of format 1, and how that must end.

Its calls are in those stores' journals, so they stay as they are. Between them they make every
kind of entry, and give a row to every table.
"""

import asyncio
from dataclasses import dataclass

from pydantic_ai import Agent, ModelResponse, TextPart, Tool, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from retinue import (
    Approvals,
    Budget,
    Limiter,
    Limits,
    OutcomeUnknown,
    Overloaded,
    Policy,
    Prepared,
    Restart,
    Retention,
    Retry,
    Usage,
    WorkspaceSeed,
    agent,
    conversation,
    current,
)
from retinue.llm import llm_agent, llm_conversation
from tests.llm.scripts import assert_each_call_has_one_result, prompts, results
from tests.support import Screen, until

AGES = 1e10  # Deadlines are by the wall clock, and these stores are opened for years.
LONG = "long " * 1000
POLICY = Policy(
    limits=Limits(limiters={"api": Limiter(slots=1, per_minute=100)}),
    approvals=Approvals(timeout=AGES),
    retention=Retention(finished=None),
)


class World:
    """What the steps and the model have been asked in this process."""

    def __init__(self, *, holds):
        self.holds = holds
        self.held = asyncio.Queue()
        self.effects = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        pass


class Adapter:
    async def prepare(self, execution):
        return Prepared(["a briefing"], workspace=WorkspaceSeed("desk", files={"seed": "s3://a"}))


@dataclass
class Order:
    item: str
    sizes: set[int]
    price: float


async def effect(name: str, *arguments) -> str:
    current().deps.effects.append(name)
    return name


async def cut(name: str) -> str:
    if current().deps.holds:
        current().deps.held.put_nowait(name)
        await asyncio.Future()
    return await effect(name)


async def missing(key: str) -> None:
    await effect("missing")
    raise KeyError(key)


async def overloaded() -> None:
    raise Overloaded("It is full.")


async def upload(call) -> None:
    call.outputs[await effect("upload")] = "s3://b"


@agent
async def double(ctx, n: int) -> int:
    ctx.state["doubled"] = ctx.state.get("doubled", 0) + 1
    await ctx.step(effect, f"double {n}")
    return 2 * n * ctx.state["doubled"]


@agent
async def listener(ctx) -> list[str]:
    seen = await ctx.take_steers()
    mail = await ctx.receive()
    return [*ctx.history, *seen, mail.payload, *await ctx.take_steers()]


@agent
async def sleeper(ctx) -> None:
    await ctx.sleep(AGES)


@agent(gated=True)
async def publish(ctx, text: str) -> str:
    return await ctx.step(effect, text)


async def finished_half(ctx, order):
    done = {"order": await ctx.step(effect, "order", order)}
    done["long"] = await ctx.step(effect, LONG, limiter="api", once=True) == LONG
    try:
        await ctx.step(missing, "key", retry=Retry(attempts=2, initial=0))
    except KeyError as error:
        done["error"] = error.args[0]
    try:
        await ctx.step(overloaded)
    except Overloaded as error:
        done["our_error"] = error.code
    began = await ctx.now()
    await asyncio.sleep(0.01)
    done["slept"] = await ctx.now() > began
    done["patched"] = await ctx.patched("a patch")
    await ctx.charge(tokens=5, usd=0.25)
    await ctx.compact(["a summary"])
    await ctx.workspace.call(upload)
    done["files"] = (await ctx.workspace.read()).files
    first = await ctx.spawn(double, 1, label="first").completion()
    done["continued"] = await ctx.spawn(double, 2, continues=first.session_id)
    done["background"] = await ctx.spawn(double, 3, background=True)
    done["mapped"] = sorted([each.result async for each in ctx.map(double, [4, 5])])
    late = await ctx.send(first.session_id, "too late")
    process, decision = await ctx.exec(["echo", "hello"]), await ctx.approve("look", [1])
    done["echoed"] = process.stdout
    # Retinue's own values are in the digests of users' calls.
    values = first, first.summary, late, process, decision, ctx.execution, Budget(usd=1)
    await ctx.step(effect, "values", *values)
    return done


@agent(budget=Budget(usd=1), restart=Restart(max_restarts=5), timeout=AGES)
async def job(ctx, order: Order) -> dict:
    done = await finished_half(ctx, order)
    await ctx.exec(["sleep", "1000"], background=True)
    asleep = ctx.spawn(sleeper)
    async with ctx.group("one_for_all") as group:
        child = group.spawn(listener, label="listener")
        await child.info()
        await ctx.say("Half way.", {"left": 2})
        again, once, done["published"] = await asyncio.gather(
            ctx.step(cut, "again"),
            ctx.step(cut, "once", once=True),
            ctx.spawn(publish, "the report"),
            return_exceptions=True,
        )
        await child.send("mail")
    done["cut"] = [again, isinstance(once, OutcomeUnknown)]
    done["heard"], done["lost"] = await child, (await ctx.receive()).lost
    await asleep.stop()
    done["pending_steer"] = (await asleep.completion()).pending_steer
    return done


@conversation
async def notebook(ctx, turn):
    ctx.state["notes"] = ctx.state.get("notes", 0) + 1
    ctx.history.append(turn.text)
    if turn.text == "ask first":
        return f"Approved: {bool(await ctx.approve('tear out a page', timeout=AGES))}."
    return f"Note {ctx.state['notes']}."


async def respond(messages, info):
    asked, got = prompts(messages)[-1], results(messages)
    await effect(f"model: {asked} {len(got)}")
    calls = [
        ToolCallPart("look_up", {"order": 7}, "call_1"),
        ToolCallPart("delegate", {"agent": "clerk", "input": "Check it."}, "call_2"),
        ToolCallPart("refund", {"order": 7}, "call_3"),
    ]
    if asked == "Refund order 7." and len(got) < len(calls):
        return ModelResponse([calls[len(got)]])
    return ModelResponse([TextPart(f"{len(prompts(messages))} said, and {got[::2]} done.")])


async def look_up(order: int) -> str:
    return await effect("look_up")


async def refund(order: int) -> str:
    return await effect("refund")


tools = [look_up, Tool(refund, requires_approval=True)]
clerk = llm_agent(Agent(FunctionModel(respond), name="clerk"), description="Checks orders.")
shop = llm_conversation(
    Agent(FunctionModel(respond), name="shop", tools=tools), delegates=[clerk], stream=False
)

AGENTS = [job, double, listener, sleeper, publish, notebook, shop]
ORDER = Order("tea ☕", {3, 1, 2}, 2.5)


def options(world):
    return {"policy": POLICY, "adapter": Adapter(), "lifespan": world}


def routes_of(app):
    return (
        app.route("web:ann", principal="ann", agent=shop),
        app.route("web:bob", principal="bob", agent=notebook),
    )


async def begin(app, world):
    """Take the work as far as the stores have it."""
    ann, bob = routes_of(app)
    await app.scale(1)
    await ann.ask("I am Ann.", id="first")
    await ann.send("Refund order 7.")
    await until(app, "gate_opened")
    await bob.ask("one")
    await bob.send("ask first")
    await until(app, "gate_opened", count=2)
    await bob.send("waits its turn", id="queued")

    async def only_prompts(item):
        if hasattr(item, "text"):
            await asyncio.Future()
        await screen(item)

    screen = Screen()
    async with app.surface(only_prompts, "ops"):
        run = await app.start(job, ORDER, id="nightly", reply_to="ops")
        await app.answer((await screen.prompt()).id, True, scope="always")
        await screen.prompt()
        for _ in range(2):
            await world.held.get()
        for child in (await run.info()).children:
            if child.agent in ("listener", "sleeper"):
                while child.agent == "listener" and (await app.health()).waits < 4:
                    await asyncio.sleep(0)
                assert await app.session(child.id).steer(f"A steer for the {child.agent}.")


async def finish(app, world):
    ann, bob = routes_of(app)
    assert await app.check() == []
    open_prompts = await app.prompts()
    assert [(each.route, each.action, each.detail) for each in open_prompts] == [
        ("web:ann", "refund", {"order": 7}),
        ("web:bob", "tear out a page", None),
        ("ops", "spawn publish", "the report"),
    ]
    assert [(each.action, each.scope) for each in await app.grants()] == [("look", "always")]
    assert [(each.payload, each.reason) for each in await app.dead_letters()] == [
        ("too late", "finished")
    ]
    assert await ann.ask("I am Ann.", id="first") == "1 said, and [] done."
    await bob.send("waits its turn", id="queued")

    async with (
        app.surface(ops := Screen(), "ops"),
        ann.surface(to_ann := Screen()),
        bob.surface(to_bob := Screen()),
    ):
        owed = await ops.said()
        assert (owed.text, owed.payload) == ("Half way.", {"left": 2})
        assert await ann.answer(open_prompts[0].id, True)
        assert await bob.answer(open_prompts[1].id, False)
        assert await app.answer(open_prompts[2].id, True)
        assert (await to_ann.said()).text == "2 said, and ['look_up', 'refund'] done."
        assert [(await to_bob.said()).text for _ in range(2)] == ["Approved: False.", "Note 3."]
        end = await (await app.start(job, ORDER, id="nightly")).completion()

    assert end.result == {
        "order": "order",
        "long": True,
        "error": "key",
        "our_error": "overloaded",
        "slept": True,
        "patched": True,
        "files": {"upload": "s3://b"},
        "continued": 8,
        "background": 6,
        "mapped": [8, 10],
        "echoed": "hello\n",
        "published": "the report",
        "cut": ["again", True],
        "heard": ["a briefing", "mail", "A steer for the listener."],
        "lost": True,
        "pending_steer": ["A steer for the sleeper."],
    }
    assert end.usage == Usage(5, 0.25)
    assert sorted(world.effects) == ["again", "model: Refund order 7. 3", "refund", "the report"]
    assert await bob.history() == ["one", "ask first", "waits its turn"]
    assert_each_call_has_one_result(await ann.history())
    assert await ann.ask("Thanks.") == "3 said, and ['look_up', 'refund'] done."

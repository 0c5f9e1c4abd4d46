"""Trees of agents with planted bugs, and the result that each gives in plain Python once fixed."""

import asyncio
import contextlib
import itertools

from retinue import OutcomeUnknown, Restart, Retry, SessionFailed, agent
from tests.simulation.agents import write

UNFIXED = set()  # The names of the bugs that today's code has.


def draw(chance, names=None, depth=0):
    """A script is a list of actions, each a kind, a name of its own, and what else it needs."""
    names = names or (f"n{number}" for number in itertools.count())
    script = []
    for _ in range(chance.randint(2, 5 - depth)):
        name = next(names)
        if depth < 2 and chance.random() < 0.45 - 0.15 * depth:
            how = chance.choice(("gather", "map", "background", "in turn"))
            below = [draw(chance, names, depth + 1) for _ in range(chance.randint(1, 3))]
            script.append([how, name, below, chance.random() < 0.6])
        else:
            kinds = ("step", "step", "once", "once", "say", "approve", "sleep", "mail", *BUGS)
            script.append([chance.choice(kinds), name, chance.choice((0, 0.05, 0.3))])
    return script


# A step that raises, a line that does, a call that the fix changes, and a step that is wrong.
BUGS = ("failing", "raising", "changed", "wrong")
SPAWNS = ("gather", "map", "background", "in turn")


def actions_of(script):
    for action in script:
        yield action
        for below in action[2] if action[0] in SPAWNS else ():
            yield from actions_of(below)


def result_of(script):
    return [
        [result_of(below) for below in rest[0]] if kind in SPAWNS else name
        for kind, name, *rest in script
    ]


async def work(kind, name, seconds, *_):
    write("work", what=kind, name=name)
    await asyncio.sleep(seconds)
    if kind == "failing" and name in UNFIXED:
        raise ValueError(name)
    return "nonsense" if kind == "wrong" and name in UNFIXED else name


@agent(restart=Restart(max_restarts=10**6, backoff=0.05))
async def buggy(ctx, script: list):
    return [await act(ctx, *action) for action in script]


async def act(ctx, kind, name, *rest):
    if kind in SPAWNS:
        return await children(ctx, kind, *rest)
    [seconds] = rest
    if kind == "raising" and name in UNFIXED:
        raise ValueError(name)
    if kind == "say":
        await ctx.say(name)
    elif kind == "approve":
        assert await ctx.approve(name)
    elif kind == "sleep":
        await ctx.sleep(seconds)
    elif kind == "mail":
        await ctx.send(ctx.execution.id, name)
        return await next_mail(ctx)
    elif kind == "once":
        with contextlib.suppress(OutcomeUnknown):
            await ctx.step(work, kind, name, seconds, once=True, name=kind)
        await ctx.charge(tokens=1)
    elif kind != "raising":
        version = kind == "changed" and name in UNFIXED
        retry = Retry(attempts=2, initial=0.01)
        name = await ctx.step(work, kind, name, seconds, version, retry=retry, name=kind)
        await ctx.charge(tokens=1)
    return name


async def next_mail(ctx):
    return (await ctx.receive()).payload


async def children(ctx, how, scripts, goes_on_without):
    if how == "gather" and not goes_on_without:  # The first failure cancels the others.
        return await asyncio.gather(*(ctx.spawn(buggy, each) for each in scripts))
    if how == "gather":
        ends = await asyncio.gather(*(ctx.spawn(buggy, each).completion() for each in scripts))
    elif how == "map":
        ends = sorted(
            [x async for x in ctx.map(buggy, scripts, concurrency=2)], key=lambda x: x.index
        )
    elif how == "background":
        ids = [ctx.spawn(buggy, each, background=True).id for each in scripts]
        ends = sorted([await ctx.receive() for _ in ids], key=lambda x: ids.index(x.session_id))
    else:
        ends = [await ctx.spawn(buggy, each).completion() for each in scripts]
    for end in () if goes_on_without else ends:
        if end.status != "completed":
            raise SessionFailed(end)
    return [end.result for end in ends]

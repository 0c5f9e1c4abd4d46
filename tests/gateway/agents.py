"""The agents that the gateway's tests serve."""

import asyncio

from retinue import Budget, agent, conversation


@agent
async def echo(ctx, value):
    return value


@agent
async def double(ctx, number: int) -> int:
    return 2 * number


@agent(timeout=600, budget=Budget(tokens=100))
async def waiter(ctx):
    """Returns its first mail, and the steers that came before it."""
    return [(await ctx.receive()).payload, await ctx.take_steers()]


@agent
async def asker(ctx, detail):
    return (await ctx.approve("deploy", detail=detail)).reason


@agent(gated=True)
async def guarded(ctx):
    return "ran"


@agent
async def gatekeeper(ctx):
    completion = await ctx.spawn(guarded).completion()
    return completion.result or completion.reason


@agent
async def failer(ctx):
    raise ValueError("a secret of the server's")


@agent
async def fan_out(ctx, width: int):
    return await asyncio.gather(*(ctx.spawn(echo, n, label=f"#{n}") for n in range(width)))


@conversation
async def chat(ctx, turn):
    if turn.text == "fail":
        raise ValueError("a secret of the server's")
    if turn.text == "wait":
        ctx.spawn(waiter, background=True)
    if turn.text == "ask":
        ctx.spawn(asker, ctx.execution.principal, background=True)
    if not turn.text:
        return None
    ctx.emit(turn.text)
    reply = f"{ctx.execution.principal} said {turn.text}"
    ctx.history.extend([{"role": "user", "text": turn.text}, {"role": "assistant", "text": reply}])
    return reply


ALL = (echo, double, waiter, asker, guarded, gatekeeper, failer, fan_out, chat)

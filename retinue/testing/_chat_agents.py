"""The agents that the conformance suite talks to. A message's first word says what to do."""

import json
import sys

from retinue.actors.api.context import Context
from retinue.actors.api.decorators import agent, conversation
from retinue.model.items import File
from retinue.model.messages import Turn, UserMessage

_AWAIT_FILE = "import os, sys, time\nwhile not os.path.exists(sys.argv[1]): time.sleep(0.02)"


@agent
async def waiter(ctx: Context) -> str:
    """It is past its only boundary when it says its id, and ends with the first mail."""
    await ctx.take_steers()
    await ctx.say(f"waiting {ctx.execution.id}")
    return str((await ctx.receive()).payload)  # type: ignore[union-attr]


@agent
async def middle(ctx: Context) -> str:
    return await ctx.spawn(waiter)


@agent
async def builder(ctx: Context, path: str) -> str:
    await ctx.exec([sys.executable, "-S", "-c", _AWAIT_FILE, path], background=True)
    return "building"


@agent(gated=True)
async def deploy(ctx: Context) -> str:
    return "deployed"


@conversation
async def chat(ctx: Context, turn: Turn) -> str | None:
    for child in turn.completions:
        await ctx.say(f"result {child.result or child.reason}, missed {child.pending_steer}")
    for notice in turn.notices:
        await ctx.say(f"notice {notice.process.returncode}")
    for message in turn.messages:
        if isinstance(message, UserMessage):
            return await _obey(ctx, message)
    return None


async def _obey(ctx: Context, message: UserMessage) -> str | None:
    verb, _, rest = message.text.partition(" ")
    match verb:
        case "who":
            return f"{rest} {ctx.execution.id} {ctx.execution.route} {message.principal}"
        case "files":
            return f"files {json.dumps(message.attachments)}"
        case "mark":
            await ctx.say(rest, markdown=True)
        case "send":
            await ctx.say("Here.", files=[file_of(int(size)) for size in rest.split()])
        case "stream":
            return await _stream(ctx)
        case "hold":
            await ctx.receive()
        case "ask" | "hurry":
            timeout = 0.5 if verb == "hurry" else None
            decision = await ctx.approve("delete", detail=rest, timeout=timeout)
            return f"decided {decision.reason}"
        case "deploy":
            completion = await ctx.spawn(deploy).completion()
            return f"deploy {completion.reason}: {completion.summary}"
        case "delegate":
            ctx.spawn(waiter, background=True)
        case "nest":
            ctx.spawn(middle, background=True)
            await ctx.compact(["summary"])
        case "build":
            ctx.spawn(builder, rest, background=True)
        case _:
            return message.text
    return None


def file_of(size: int) -> File:
    return File(f"{size} b\u00e9.bin", (b"\xff\x00\r\n" * size)[:size])


async def _stream(ctx: Context) -> str | None:
    """Each mail says what to do next."""
    while True:
        match (await ctx.receive()).payload:  # type: ignore[union-attr]
            case ["emit", delta]:
                ctx.emit(delta)
            case ["ask", detail]:
                await ctx.approve("delete", detail=detail)
            case ["mark", text]:
                await ctx.say(text, markdown=True)
            case ["reply", str(text)]:
                return text


AGENTS = (chat, waiter, middle, builder, deploy)

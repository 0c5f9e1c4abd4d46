"""10,000 LLM agents at once, with a model that takes 5 s for each request, and one worker killed.

Each agent makes three requests, through OpenAI's own client, and calls a tool between them.
"""

import asyncio
import functools
import multiprocessing
import os
import resource
import signal
import socket
import sys
import time

import psutil
import pydantic_ai
from aiohttp import web
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from benchmarks.measuring import check, hand_back
from benchmarks.processes import kibibytes
from retinue import Context, Limits, Policy, Retinue, agent
from retinue.llm import llm_agent

REQUEST_S = 5
REQUESTS = 3
TOOL_CALL = {"id": "call", "type": "function", "function": {"name": "nothing", "arguments": "{}"}}


def serve_model(listener: socket.socket) -> None:
    async def complete(request: web.Request) -> web.Response:
        is_last = len((await request.json())["messages"]) >= 2 * REQUESTS - 1
        message = {"content": "done"} if is_last else {"tool_calls": [TOOL_CALL]}
        choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "stop"}
        await asyncio.sleep(REQUEST_S)
        head = {"id": "reply", "object": "chat.completion", "created": 1, "model": "slow"}
        return web.json_response({**head, "choices": [choice]})

    model = web.Application()
    model.router.add_post("/chat/completions", complete)
    web.run_app(model, sock=listener, backlog=16_384, print=None)


async def nothing() -> None:
    """A tool with a side effect, as far as Retinue knows."""


def make_caller(url: str) -> Agent[None, str]:
    pydantic_ai.BANNER_ENABLED = False
    provider = OpenAIProvider(base_url=url, api_key="none")
    return Agent(OpenAIChatModel("slow", provider=provider), tools=[nothing])


@agent
async def crowd(ctx: Context, count: int) -> int:
    children = ctx.map("caller", ["go"] * count, concurrency=count)
    return sum([each.result == "done" async for each in children])


async def main(url: str, count: int) -> None:
    caller = llm_agent(functools.partial(make_caller, url), name="caller")
    policy = Policy(limits=Limits(max_children=count))
    async with Retinue([crowd, caller], policy=policy, log_level="ERROR") as app:
        check(await app.run(crowd, 4), 4)
        health, memory = await app.health(), [await kibibytes(app)]
        supervisor = psutil.Process(health.supervisor.pid)
        began, cpu_before = time.perf_counter(), sum(supervisor.cpu_times()[:2])
        run = await app.start(crowd, count)
        ended, victim = asyncio.ensure_future(run.completion()), health.workers[-1].pid
        while not (await asyncio.wait([ended], timeout=2))[0]:
            if victim is not None:
                memory.append(await kibibytes(app))
                if (await run.info(0)).counts.get("completed"):
                    os.kill(victim, signal.SIGKILL)
                    victim = None
        seconds, cpu = time.perf_counter() - began, sum(supervisor.cpu_times()[:2]) - cpu_before
        check((await run, victim), (count, None))
    ideal_s = REQUESTS * REQUEST_S
    hand_back(
        {
            "crowd rate": [count * REQUESTS / seconds],
            "crowd share": [ideal_s / seconds],
            "crowd latency": [(seconds - ideal_s) / REQUESTS],
            "crowd memory": [(max(memory) - memory[0]) / count],
            "crowd cpu": [1000 * cpu / (count * REQUESTS)],
        }
    )


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with socket.create_server(("127.0.0.1", 0), backlog=16_384) as listener:
        multiprocessing.Process(target=serve_model, args=(listener,), daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        asyncio.run(main(url, int(sys.argv[1]) if sys.argv[1:] else 10_000))

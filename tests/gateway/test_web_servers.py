"""The blocking client in a Flask app, under gunicorn with threads and with forks."""

import asyncio
import contextlib
import socket
import sys

import httpx

from retinue import Retinue
from tests.gateway.agents import ALL
from tests.gateway.served import OPERATOR_TOKEN

SITE = """
import os
from flask import Flask
from retinue import Retinue, agent

@agent
async def waiter(ctx):
    return [(await ctx.receive()).payload]

{opening}
site = Flask(__name__)

@site.post("/wait/<id>")
def wait(id):
    return {{"result": agents.run("waiter", id=id), "pid": os.getpid()}}

@site.post("/wake/<id>")
def wake(id):
    return {{"queued": agents.start("waiter", id=id).send(id).queued}}
"""


@contextlib.asynccontextmanager
async def gunicorn(folder, opening, *flags):
    (folder / "shop.py").write_text(SITE.format(opening=opening))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "gunicorn", "shop:site", "--log-level", "warning", *flags),
            *("--bind", f"fd://{listener.fileno()}"),
            cwd=folder,
            pass_fds=[listener.fileno()],
            stderr=asyncio.subprocess.PIPE,
        )
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
                yield http
        finally:
            process.terminate()
            _, errors = await process.communicate()
    assert b"Traceback" not in errors, errors.decode()


async def test_requests_in_many_threads_share_one_deployment(tmp_path):
    opening = 'agents = Retinue([waiter], store="store.db", runtime="inline").blocking()'
    async with gunicorn(tmp_path, opening, "--threads", "8") as http:
        waiting = [asyncio.ensure_future(http.post(f"/wait/{id}")) for id in "abc"]
        await asyncio.gather(*(http.post(f"/wake/{id}") for id in "abc"))
        assert [(await each).json()["result"] for each in waiting] == [["a"], ["b"], ["c"]]
    async with Retinue([], store=tmp_path / "store.db", runtime="inline") as app:
        assert len(await app.sessions(status="completed")) == 3


async def test_a_client_that_was_opened_before_the_forks_works_in_each(serve, tmp_path):
    async with serve(*ALL) as served:
        opening = (
            f"agents = Retinue.connect(url={served.url!r}, token={OPERATOR_TOKEN!r}).blocking()\n"
            "agents.sessions()"
        )
        async with gunicorn(tmp_path, opening, "--workers", "3", "--preload") as http:
            # A worker takes one request at a time, so each of these holds another process.
            waiting = [asyncio.ensure_future(http.post(f"/wait/{id}")) for id in "abc"]
            async with contextlib.aclosing(served.app.watch()) as events:
                started = (each async for each in events if each.kind == "started")
                ids = [(await anext(started)).session_id for _ in waiting]
            for id in ids:
                await served.app.session(id).send(id)
            replies = [(await each).json() for each in waiting]
        assert [each["result"][0] for each in replies] == ["a", "b", "c"]
        assert len({each["pid"] for each in replies}) == 3

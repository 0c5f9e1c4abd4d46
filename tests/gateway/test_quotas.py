"""A scoped token past one of its bounds is refused, and the others are served."""

import asyncio
import contextlib
import itertools
import json
from urllib.parse import urlsplit

import pytest

from retinue import InvalidArgument, Limits, Policy
from retinue.gateway import Token, _quota
from retinue.supervisor.store import parts
from retinue.supervisor.store.database import Unavailable
from tests.gateway.agents import ALL
from tests.gateway.served import BOB, bearer, code_of


def tenant(**bounds):
    token = Token("ten-secret", principal="ten", routes=["ten:*"], agents=["*"], **bounds)
    return token, {"tokens": [token, BOB]}


def run(agent, token, **more):
    return {"agent": agent, "reply_to": token.routes[0].replace("*", "1"), **more}


@contextlib.asynccontextmanager
async def begun(served, token, line, headers=""):
    """A request's head, by hand, so that the test decides what else is sent and read."""
    address = urlsplit(served.url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    head = f"{line} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token.secret}\r\n{headers}\r\n"
    writer.write(head.encode())
    try:
        yield reader, writer
    finally:
        writer.transport.abort()


@pytest.mark.parametrize("bounds", [{"max_runs": 2}, {}], ids=["given", "a quarter"])
async def test_a_token_cannot_use_up_the_runs_of_all(serve, bounds):
    token, gateway = tenant(**bounds)
    policy = Policy(limits=Limits(max_runs=100 if bounds else 8))
    async with serve(*ALL, gateway=gateway, policy=policy) as served:
        conversation = (await served.post("/v1/routes/ten:1/new", token=token)).json()["id"]
        for id in ("one", "two"):
            assert (await served.post("/v1/runs", run("waiter", token, id=id), token)).is_success
    async with serve(*ALL, gateway=gateway, policy=policy) as served:  # The count is the store's.
        for path, body in [
            ("/v1/runs", run("waiter", token)),
            ("/v1/routes/ten:1/messages", {"text": "hi"}),
            ("/v1/routes/ten:2/ask", {"text": "hi"}),
            ("/v1/routes/ten:1/steer", {"text": "hi"}),
            (f"/v1/sessions/{conversation}/mail", {}),
        ]:
            assert code_of(await served.post(path, body, token)) == (429, "overloaded"), path
        assert (await served.post("/v1/runs", run("waiter", token, id="one"), token)).is_success
        assert (await served.post("/v1/runs", run("waiter", BOB), BOB)).is_success
        assert (await served.post("/v1/sessions/one/stop", token=token)).is_success
        for _ in range(2):  # Each turn gives its place back.
            assert (await served.post("/v1/routes/ten:1/ask", {"text": "hi"}, token)).is_success


@pytest.fixture
def still_clock(monkeypatch):
    """The quotas' clock, which moves only when the test adds to `now`."""

    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(_quota, "time", clock := Clock())
    return clock


async def test_a_token_past_its_rate_is_told_when_to_come_back(serve, still_clock):
    token, gateway = tenant(max_rate=2)
    async with serve(*ALL, gateway=gateway) as served:
        replies = [await served.get("/v1/prompts", token) for _ in range(11)]
        assert [each.status_code for each in replies] == [200] * 10 + [429]
        assert (code_of(replies[-1])[1], replies[-1].headers["Retry-After"]) == (
            "rate_limited",
            "1",
        )
        assert (await served.get("/v1/prompts", BOB)).is_success
        still_clock.now += 1
        large = run("echo", token, input=[0] * 2000)  # It counts as 21 requests.
        assert (await served.post("/v1/runs", large, token)).is_success
        assert (await served.get("/v1/prompts", token)).headers["Retry-After"] == "11"


async def test_long_bodies_that_come_together_are_not_all_let_in(serve, still_clock):
    token, gateway = tenant(max_rate=20)
    async with serve(*ALL, gateway=gateway) as served, contextlib.AsyncExitStack() as stack:
        head = "POST /v1/runs", "Content-Length: 1000000\r\n"
        opening = [stack.enter_async_context(begun(served, token, *head)) for _ in range(4)]
        lines = [reader.readline() for reader, _ in await asyncio.gather(*opening)]
        for line in itertools.islice(asyncio.as_completed(lines), 3):
            assert b" 429 " in await line


async def test_the_python_client_waits_out_its_rate(serve, logs):
    token, gateway = tenant(max_rate=20)
    async with serve(*ALL, gateway=gateway) as served:
        while (await served.get("/v1/prompts", token)).is_success:
            pass
        async with served.client(token) as client:
            assert await asyncio.gather(*(client.prompts() for _ in range(5))) == [[]] * 5
    assert [each for each in logs if "is away" in each["message"]] == []


async def test_frames_that_answer_nothing_count_as_requests(serve, still_clock):
    token, gateway = tenant(max_rate=1)
    async with serve(*ALL, gateway=gateway) as served, served.surface(token=token) as surface:
        for _ in range(4):
            await surface.socket.send("nonsense")
            assert (await surface.next())["type"] == "error"
        assert code_of(await served.get("/v1/prompts", token)) == (429, "rate_limited")


@pytest.mark.parametrize("is_chunked", [False, True])
async def test_unfinished_bodies_hold_no_more_than_the_tokens_bytes(serve, is_chunked):
    token, gateway = tenant(max_buffered_bytes=1000)
    body = run("echo", token, input="x" * 500)
    size = "Transfer-Encoding: chunked\r\n" if is_chunked else "Content-Length: 900\r\n"
    async with serve(*ALL, gateway=gateway) as served:
        async with begun(served, token, "POST /v1/runs", size) as (_, writer):
            writer.write(b"384\r\n" * is_chunked + b" " * 899)
            while (reply := await served.post("/v1/runs", body, token)).is_success:
                pass
            assert code_of(reply) == (429, "rate_limited")
            assert (await served.post("/v1/runs", run("echo", BOB, input=1), BOB)).is_success
        while not (await served.post("/v1/runs", body | {"input": "x" * 5000}, token)).is_success:
            pass  # One body alone may be larger.


async def test_replies_that_are_not_read_hold_no_more_than_the_tokens_bytes(serve):
    token, gateway = tenant(max_buffered_bytes=12_000_000, max_rate=10**6)
    path, text = "/v1/sessions/big/completion", "x" * 10_000_000
    async with serve(*ALL, gateway=gateway) as served:
        await served.post("/v1/runs", run("echo", token, input=text, id="big"), token)
        async with begun(served, token, f"GET {path}") as (reader, _):
            assert b" 200 " in await reader.readline()
            assert code_of(await served.get(path, token)) == (429, "rate_limited")
        while not (reply := await served.get(path, token)).is_success:
            pass
        assert reply.json()["result"] == text


async def test_no_request_waits_behind_a_long_body_that_is_being_stored(serve, monkeypatch):
    loop, is_storing = asyncio.get_running_loop(), asyncio.Event()

    def hold(database, rows):
        loop.call_soon_threadsafe(is_storing.set)
        raise Unavailable("held")

    token, gateway = tenant()
    async with serve(*ALL, gateway=gateway) as served:
        with monkeypatch.context() as patch:
            patch.setattr(parts, "write", hold)
            body = run("echo", token, input="x" * 1_000_000)
            long = asyncio.ensure_future(served.post("/v1/runs", body, token))
            await is_storing.wait()
            assert (await served.post("/v1/routes/bolt:1/ask", {"text": "hi"}, BOB)).is_success
        assert (await long).is_success


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "input, fits",
    [
        ([[]] * 90, True),
        ([[]] * 110, False),
        ([[[1]]] * 40, False),
        ({str(n): "" for n in range(90)}, True),
        ([""] * 500, False),
        (['\\", [{' * 500, "\\", ",," * 500], True),
    ],
)
async def test_a_body_of_too_many_values_is_refused(serve, input, fits, encoding):
    token, gateway = tenant(max_values=100)
    body = json.dumps(run("echo", token, input=input)).encode(encoding)
    async with serve(*ALL, gateway=gateway) as served:
        reply = await served.http.post("/v1/runs", content=body, headers=bearer(token))
        assert reply.status_code == (200 if fits else 413)
        assert (await served.post("/v1/runs", run("echo", token, input=input))).is_success


@pytest.mark.parametrize("bound", ["max_runs", "max_rate", "max_buffered_bytes", "max_values"])
def test_a_bound_must_be_positive(bound):
    with pytest.raises(InvalidArgument, match=bound):
        tenant(**{bound: 0})

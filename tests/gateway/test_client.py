"""What only a client over HTTP meets. `test_suite.py` has what it shares with the other."""

import asyncio
import contextlib
import logging
import socket
import sys

import httpx
import pytest

from retinue import (
    Forbidden,
    InvalidArgument,
    InvalidCall,
    InvalidPayload,
    Retinue,
    RetinueError,
    Route,
    StartFailed,
)
from tests.gateway.agents import ALL, chat, double, echo, waiter
from tests.gateway.served import OPERATOR_TOKEN, serving
from tests.support import Screen, until


async def test_a_client_goes_on_by_itself_across_a_restart_of_the_whole_deployment(open_app):
    screen = Screen()
    async with contextlib.AsyncExitStack() as outliving:
        async with open_app(waiter, chat) as app, serving(app) as served:
            client = await outliving.enter_async_context(served.client())
            await outliving.enter_async_context(client.surface(screen))
            run = await client.start("waiter")
            result = asyncio.ensure_future(run)
            watching = asyncio.ensure_future(until(client, "completed", run.id))
        steered = asyncio.ensure_future(run.steer("while away"))
        async with open_app(*ALL) as app, serving(app, httpx.URL(served.url).port):
            assert await steered
            await run.send("back")
            assert await result == ["back", ["while away"]]
            await watching
            await client.route("k", principal="ann").send("hi")
            assert (await screen.said()).text == "ann said hi"
            assert await client.run("double", 2) == 4  # Which the first did not have.


async def test_a_gateway_that_stops_keeps_no_connection_that_came_at_the_last_moment(open_app):
    """A client would go on using it, and never reach the next gateway."""
    latest = []

    def keep_connecting(port):
        with contextlib.suppress(ConnectionError):
            latest.append(socket.create_connection(("127.0.0.1", port), timeout=10))
            if len(latest) > 10:
                latest.pop(0).close()
            # A timer runs after the loop has accepted, so that each iteration finds one waiting.
            asyncio.get_running_loop().call_later(0, keep_connecting, port)

    async with open_app(echo) as app, serving(app) as served:
        keep_connecting(httpx.URL(served.url).port)
    assert latest
    for connection in latest:
        with connection, contextlib.suppress(ConnectionResetError):
            assert connection.recv(1) == b""


async def test_a_call_whose_reply_is_lost_takes_effect_once(serve):
    lost = set()

    async def lossy(reader, writer):
        """A proxy that hangs up on the first reply to each POST."""
        onward, upstream = await asyncio.open_connection("127.0.0.1", httpx.URL(served.url).port)
        head = await reader.readuntil(b"\r\n\r\n")
        length = head.lower().partition(b"content-length: ")[2].split(b"\r")[0]
        body = await reader.readexactly(int(length or 0))
        upstream.write(head.replace(b"keep-alive", b"close") + body)
        reply = await onward.read()
        if not head.startswith(b"POST") or head in lost:
            writer.write(reply)
        lost.add(head)
        writer.close()
        upstream.close()

    async with serve(*ALL) as served, await asyncio.start_server(lossy, "127.0.0.1") as proxy:
        url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        async with Retinue.connect(url=url, token=OPERATOR_TOKEN) as client:
            run, route = await client.start("waiter"), client.route("k", principal="ann")
            await run.steer("once")
            await run.send(1)
            assert await run == [1, ["once"]]
            await route.ask("hi")
            await route.branch()
            assert (len(await route.history()), len(await route.conversations())) == (2, 2)
            assert len(await client.sessions()) == 3 and await client.dead_letters() == []


async def test_calls_made_together_keep_their_order_on_a_route(serve):
    async with serve(*ALL) as served, served.client() as client:
        route, texts = client.route("k", principal="ann"), [f"\u2028{n}" for n in range(20)]
        stream = route.stream()
        await asyncio.gather(*map(route.send, texts))
        assert [(await anext(stream)).payload for _ in texts] == texts


async def test_more_runs_can_be_awaited_than_there_are_connections(serve):
    async with serve(*ALL) as served, served.client() as client:
        results = await asyncio.gather(*(client.run("double", n) for n in range(150)))
        assert results == list(range(0, 300, 2))


async def test_a_request_past_the_gateways_limit_is_refused_before_it_is_sent(serve):
    async with serve(*ALL, gateway={"max_body_bytes": 500}) as served, served.client() as client:
        with pytest.raises(InvalidPayload, match="500 bytes"):
            await client.start("echo", "x" * 5_000_000)
        run = await client.start("waiter")
        assert (await run.steer("x" * 500)).reason == "payload_too_large"


async def test_a_token_reaches_no_log_at_any_level(serve, caplog, logs):
    caplog.set_level(logging.DEBUG)
    async with (
        serve(*ALL, log_level="DEBUG") as served,
        served.client() as client,
        client.surface(screen := Screen()),
    ):
        await client.route("k", principal="ann").send("hi")
        await screen.said()
    assert "/v1/routes/k/messages" in caplog.text
    assert OPERATOR_TOKEN not in f"{caplog.text}{logs}"


async def test_a_wrong_address_or_token_is_an_error_at_once(serve):
    async with serve(echo) as served:
        with pytest.raises(Forbidden, match="one of the gateway's tokens"):
            await served.client("wrong").__aenter__()
        with pytest.raises(RetinueError, match="no such path"):
            await Retinue.connect(url=f"{served.url}/v1", token=OPERATOR_TOKEN).__aenter__()
        async with served.client() as client:
            with pytest.raises(InvalidCall, match="SIGTERM"):
                await client.shutdown()
    with pytest.raises(StartFailed, match="No gateway answers"):
        await served.client().__aenter__()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"url": "localhost:8420", "token": "t"}, "url must be"),
        ({"url": "http://me:hunter2@localhost", "token": "t"}, "no user"),
        ({"token": "hunter2"}, "url must be"),
        ({"url": "http://localhost"}, "token must be"),
        ({"url": "http://localhost", "token": "hunter2\r\nX: y"}, "token must be"),
        ({"url": "http://localhost", "token": "t", "runtime": "local"}, "but not both"),
    ],
)
def test_a_bad_option_is_refused_without_quoting_a_secret(options, cause):
    with pytest.raises(InvalidArgument, match=cause) as refusal:
        Retinue.connect(**options)
    assert "hunter2" not in str(refusal.value)


async def test_a_route_over_http_has_every_call_of_the_other(serve):
    async with serve(chat) as served, served.client() as client:
        assert type(client) is Retinue
        assert type(client.route("web:ada", principal="ada")) is Route


async def python(program, *arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, *arguments, stdout=asyncio.subprocess.PIPE
    )
    return (await process.communicate())[0].decode()


async def test_the_client_imports_neither_ray_nor_a_server(serve):
    program = """if True:
        import asyncio, sys, retinue.cli
        async def main():
            assert "httpx" not in sys.modules
            async with retinue.Retinue.connect(url=sys.argv[1], token=sys.argv[2]) as app:
                print(await app.run("double", 21), {"ray", "fastapi"} & sys.modules.keys())
        asyncio.run(main())
    """
    async with serve(double) as served:
        assert await python(program, served.url, OPERATOR_TOKEN) == "42 set()\n"


async def test_without_the_extra_the_error_says_what_to_install():
    program = """if True:
        import sys, retinue
        sys.modules.update(httpx=None, fastapi=None)
        for use in ("retinue.Retinue.connect(url='http://a', token='t')", "import retinue.gateway"):
            try:
                exec(use)
            except ImportError as error:
                print(error)
    """
    assert (await python(program)).count("pip install 'retinue[server]'") == 2

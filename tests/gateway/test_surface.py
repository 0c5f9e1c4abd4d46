"""The WebSocket: an item is delivered only when it is acknowledged."""

import asyncio
import base64

import pytest
from websockets.exceptions import InvalidStatus

from retinue import Delivery, File, Policy, Retry, conversation
from tests.gateway.agents import ALL
from tests.gateway.served import OPERATOR_TOKEN
from tests.support import Screen, events_of, until


async def test_an_item_comes_again_until_it_is_acknowledged_and_a_lost_socket_uses_no_attempt(
    serve,
):
    policy = Policy(delivery=Delivery(to_surface=Retry(attempts=1)))
    async with serve(*ALL, policy=policy) as served:
        for text in ("one", "two"):
            await served.post("/v1/routes/k/messages", {"text": text, "principal": "ann"})
        async with served.surface() as surface:
            first = await surface.next()
            assert (first["type"], first["item"]["text"]) == ("said", "ann said one")
            assert await events_of(served.app, "delivered") == []
        async with served.surface() as surface:
            assert await surface.take() == first["item"]
            assert (await surface.take())["text"] == "ann said two"
            await until(served.app, "delivered", count=2)
        assert await served.app.dead_letters() == []


async def test_a_surface_can_defer_fail_or_give_up_an_item(serve):
    async with serve(*ALL) as served, served.surface() as surface:
        await served.post("/v1/routes/k/messages", {"text": "hi"})
        await surface.answer(await surface.next(), "retry_after", seconds=0)
        await surface.answer(await surface.next(), "failed", error="flaky")
        await surface.answer(await surface.next(), "undeliverable", error="blocked")
        await until(served.app, "dead_letter")
        retries = await events_of(served.app, "delivery_retry")
        assert [each.reason for each in retries] == ["retry_after", "show_failed"]
        assert (await served.app.dead_letters())[0].data["error"] == "Undeliverable: blocked"


async def test_a_surface_that_reads_nothing_delays_no_other(serve):
    async with (
        serve(*ALL) as served,
        served.surface("routes=slow:*", max_queue=1, close_timeout=0),
        served.surface("routes=quick") as quick,
    ):
        for number in range(20):
            await served.post(f"/v1/routes/slow:{number}/messages", {"text": "x" * 200_000})
        await until(served.app, "said", count=20)
        await served.post("/v1/routes/quick/messages", {"text": "hi", "principal": "ann"})
        assert (await quick.take())["text"] == "ann said hi"


async def test_a_bad_frame_is_answered_and_the_surface_goes_on(serve):
    async with serve(*ALL) as served, served.surface() as surface:
        await served.post("/v1/routes/k/messages", {"text": "hi"})
        said = await surface.next()
        for frame in ("nope", b"\xff", "[" * 5_000, '{"type": "ok"}', '{"type": "ack"}'):
            await surface.socket.send(frame)
            assert (await surface.next())["code"] == "invalid_argument"
        await surface.answer({"seq": 99})
        await surface.answer(said)
        assert (await until(served.app, "delivered")).data["id"] == said["item"]["id"]


@pytest.mark.parametrize("query", ["approves=perhaps", "routes=%20", "token=hunter2"])
async def test_a_bad_query_is_refused_at_the_handshake(serve, query):
    async with serve(*ALL) as served:
        with pytest.raises(InvalidStatus, match="422") as refusal:
            async with served.surface(query):
                pass
        assert b"hunter2" not in refusal.value.response.body


async def test_a_browser_needs_a_known_origin_and_offers_its_token_as_a_subprotocol(serve):
    encoded = base64.urlsafe_b64encode(OPERATOR_TOKEN.encode()).decode().rstrip("=")
    browser = {"token": None, "subprotocols": ["retinue", f"bearer.{encoded}"]}
    async with serve(*ALL, gateway={"origins": ["https://app.example.com"]}) as served:
        for origin in (served.url, "https://app.example.com"):
            async with served.surface(origin=origin, **browser) as surface:
                assert surface.socket.subprotocol == "retinue"
        for origin in ("https://example.org", "http://127.0.0.1:1", "null", "http://["):
            with pytest.raises(InvalidStatus, match="403"):
                async with served.surface(origin=origin, **browser):
                    pass


async def test_a_surface_for_prompts_alone_takes_no_output(serve):
    async with serve(*ALL) as served, served.surface("output=false") as surface:
        await served.post("/v1/routes/k/messages", {"text": "ask", "principal": "ann"})
        prompt = await surface.take()
        assert (prompt["action"], prompt["detail"]) == ("deploy", "ann")
        await until(served.app, "said")
        await served.post(f"/v1/prompts/{prompt['id']}", {"approve": True})
        assert (await surface.take())["decision"]["approved"]
        async with served.app.surface(screen := Screen(), approves=False):
            assert (await screen.said()).text == "ann said ask"
        assert await events_of(served.app, "delivery_retry") == []


async def test_markdown_and_files_cross_the_socket(serve):
    file = File("raw.bin", b"\xfb\xff\x00")

    @conversation(markdown=True)
    async def sender(ctx, turn):
        await ctx.say("Here.", files=[file])
        return "**Done.**"

    async with serve(sender) as served:
        async with served.surface() as surface:
            await served.post("/v1/routes/k/messages", {"text": "hi"})
            first, second = await surface.take(), await surface.take()
            await until(served.app, "delivered", count=2)
        assert first["files"] == [{"name": "raw.bin", "content": "+/8A", "type": None}]
        assert (first["markdown"], second["markdown"], second["files"]) == (False, True, [])
        shown = asyncio.Queue()
        async with served.client() as remote, remote.surface(shown.put):
            await served.post("/v1/routes/k/messages", {"text": "again"})
            assert (await shown.get()).files == (file,) and (await shown.get()).markdown

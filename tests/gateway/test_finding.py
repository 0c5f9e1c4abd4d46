"""Finding and reading over HTTP, within a token's authority."""

import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from retinue import Forbidden, Usage, agent
from tests.gateway.agents import ALL
from tests.gateway.served import AMY, ANN, BOB, bearer, code_of
from tests.support import until


@agent
async def spender(ctx, tokens: int):
    await ctx.charge(tokens=tokens)
    return await ctx.spawn("echo", "x" * 5_000)


async def test_a_tenant_finds_reads_and_adds_up_only_its_own(serve):
    async with serve(*ALL, spender) as served, served.client(ANN) as ann, served.client(BOB) as bob:
        tags = {"job": "nightly"}
        await served.app.run(spender, 1, reply_to="acme:1", tags=tags)
        await ann.run("spender", 2, id="anns", reply_to="acme:1", tags=tags)
        await bob.run("spender", 4, id="bobs", reply_to="bolt:1", tags=tags)
        await served.app.route("elsewhere", principal="ann").ask("wait")
        await served.app.route("acme:2", principal="amy").ask("wait")

        root, child = await ann.sessions(tags=tags, since=0)
        assert (root.id, await ann.sessions(root_id="anns", agent="echo")) == ("anns", [child])
        assert [each.agent for each in await ann.sessions()] == ["spender", "echo", "chat"]
        assert await ann.session(child.id).input() == "x" * 5_000
        assert await ann.usage("route") == {"acme:1": Usage(2, 0)}
        assert await bob.usage("principal") == {"bob": Usage(4, 0)}
        for refused in (
            ann.sessions(root_id="bobs"),
            ann.usage(root_id="bobs"),
            ann.usage(root_id="nothing"),
            ann.session("bobs").input(),
            ann.route("bolt:1", principal="ann").transcript(),
            anext(ann.route("bolt:1", principal="ann").follow()),
        ):
            with pytest.raises(Forbidden):
                await refused
        assert await served.read("/v1/sessions", ANN, short_id="bobs") == []
        assert code_of(await served.get("/v1/sessions", tag="job")) == (422, "invalid_argument")


async def test_a_short_id_and_an_open_prompt_find_a_session(serve):
    async with serve(*ALL) as served:
        run = await served.app.start("fan_out", 12)
        await run
        asking = await served.app.start("asker", "x")
        await until(served.app, "gate_opened")
        child = (await served.app.sessions(parent_id=run.id))[1].id
        for query, id in (
            ({"short_id": run.id[2:8].upper()}, run.id),
            ({"short_id": f"{child[2:8]}_1"}, child),
            ({"short_id": child}, child),
            ({"asking": True}, asking.id),
        ):
            assert [each["id"] for each in await served.read("/v1/sessions", **query)] == [id]


async def test_a_transcript_resumes_on_an_event_stream_and_on_a_socket(serve):
    async with serve(*ALL) as served:
        route = served.app.route("acme:1", principal="ann")
        for text in "abc":
            await route.ask(text)
        lines = await served.read("/v1/routes/acme:1/transcript", ANN)
        page = {"before": lines[4]["seq"], "from_end": True, "limit": 2}
        assert await served.read("/v1/routes/acme:1/transcript", ANN, **page) == lines[2:4]
        resumed = {"Last-Event-ID": str(lines[4]["seq"])}
        async with served.events("/v1/routes/acme:1/follow", ANN, resumed) as events:
            assert await anext(events) == lines[5]

        url = f"ws{served.url.removeprefix('http')}/v1/follow?route=acme:1&after={lines[4]['seq']}"
        async with connect(url, additional_headers=bearer(ANN), proxy=None) as socket:
            assert json.loads(await socket.recv()) == lines[5]
        for address, token, status in ((url, BOB, 403), (f"{url}x", ANN, 422)):
            with pytest.raises(InvalidStatus, match=str(status)):
                await connect(address, additional_headers=bearer(token), proxy=None)


async def test_a_slash_command_runs_once_and_shows_nothing_of_another_principal(serve):
    async with serve(*ALL) as served:

        async def command(text, token=ANN, key="acme:1", **body):
            reply = await served.post(f"/v1/routes/{key}/commands", {"text": text, **body}, token)
            return reply.json()["response"] if reply.is_success else code_of(reply)

        await served.post("/v1/routes/acme:1/ask", {"text": "ask"}, AMY)
        await until(served.app, "gate_opened")
        assert "asker" in await command("/agents", AMY)
        assert "asker" not in await command("/agents")
        assert await command("/approve") == "No prompt is open, so there is nothing to approve."
        assert await command("/new", id="once") != await command("/new", id="once") is None
        assert len(await served.read("/v1/routes/acme:1/conversations")) == 2
        assert await command("hello") == (422, "invalid_argument")
        assert await command("/help", BOB) == (403, "forbidden")
        typed, response = (await served.app.route("acme:1", principal="x").transcript())[-2:]
        assert (typed.role, typed.text, typed.id, typed.principal) == (
            "user",
            "/new",
            "once",
            "ann",
        )
        assert response.text.startswith("Started a new conversation")


async def test_a_failed_turns_letter_has_its_error_for_the_operator_alone(serve):
    async with serve(*ALL) as served:
        await served.post("/v1/routes/acme:1/ask", {"text": "fail"}, ANN)
        [letter] = await served.read("/v1/dead-letters")
        assert letter["data"]["error"] == "ValueError: a secret of the server's"
        [own] = await served.read("/v1/dead-letters", ANN)
        assert "secret" not in json.dumps(own)

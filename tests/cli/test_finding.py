import json

import pytest

from retinue import File, agent, conversation
from tests.cli.terminal import SecondTerminal, has
from tests.gateway.served import OPERATOR_TOKEN, serving
from tests.support import until

LONG = {"text": "é" * 5_000}


@agent
async def item(ctx, number: int) -> int:
    await ctx.charge(tokens=1_000, usd=0.25)
    return 1 // number


@agent
async def batch(ctx, notes: dict) -> dict:
    for number in (1, 0):
        await ctx.spawn(item, number, label=f"n\x1b{number}").completion()
    return notes


@conversation
async def chat(ctx, turn):
    await ctx.say("one\n     9  forged", files=[File("a.txt", b"a")])


@pytest.fixture(params=["store", "gateway"])
async def opened(request, open_app, cli, tmp_path):
    async with open_app(item, batch, chat) as app, serving(app) as served:
        remote = SecondTerminal(tmp_path, "--url", served.url, RETINUE_TOKEN=OPERATOR_TOKEN)
        yield app, cli if request.param == "store" else remote


async def test_sessions_are_found_read_added_up_and_retried_by_filters(opened):
    app, cli = opened
    await app.run(batch, LONG, id="a", tags={"team": "ops"})
    await app.run(batch, {}, id="b")

    flags = "--tag", "team=ops", "--status", "failed", "--status", "timed_out", "--since", "1h"
    [failed] = await cli.json("sessions", *flags)
    table = await cli.out("sessions", "--root", "a", "--agent", "item")
    assert has(
        table, "ID", "completed", failed["id"], "n\\x1b0", "failed (exc", "$0.25", "team=ops"
    )
    assert await cli.json("sessions", "--until", "2001-01-31") == []
    page = await cli.run("sessions", "--limit", "1")
    assert page.stderr == "There are more. Raise --limit, or go on with --after a\n"
    assert "such as 2030-01-31" in await cli.error(2, "sessions", "--since", "yesterday")

    assert (
        json.loads(await cli.out("input", "a")) == LONG == json.loads(await cli.out("result", "a"))
    )
    assert "its status is failed" in await cli.error(1, "result", failed["id"])
    assert has(await cli.out("usage"), "AGENT", "item", "4,000", "$1.0000", "Total")
    spent = await cli.json("usage", "--by", "route", "--root", "b")
    assert spent == {"run:b": {"tokens": 2_000, "usd": 0.5}}
    assert (await cli.json("retry", "--dry-run", *flags))["revived"] == 2


async def test_a_transcript_is_printed_and_followed(opened):
    app, cli = opened
    route = app.route("web", principal="ann")
    await route.send("hi", id="hello")
    await until(app, "turn_ended")
    assert has(await cli.out("transcript", "web"), "ann: hi", "one\n         9  forged", "a.txt")
    assert has(await cli.out("explain", "hello"), "a message from ann", "It was handled")
    after = (await route.transcript())[-1].seq
    async with cli.started("transcript", "web", "--follow", "--json", "--after", after) as process:
        await route.send("more")
        assert json.loads(await process.stdout.readline())["text"] == "more"

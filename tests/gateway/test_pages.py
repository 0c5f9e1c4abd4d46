"""Prompts and grants come by the page, while their reader changes them."""

import asyncio

import pytest

from tests.gateway.agents import ALL
from tests.gateway.served import ANN, OPERATOR_TOKEN
from tests.support import until


async def read_all(served, path, token, use):
    """Two at a time, using the last of each page before the next is asked for."""
    pages = [await served.read(path, token, limit=2)]
    while len(pages[-1]) == 2:
        await use(last := pages[-1][-1]["id"])
        pages.append(await served.read(path, token, limit=2, after=last))
    return [each["id"] for page in pages for each in page]


@pytest.mark.parametrize(
    ("path", "token", "routes"),
    [
        ("/v1/prompts", OPERATOR_TOKEN, {"acme:1", "bolt:1"}),
        ("/v1/routes/bolt:1/prompts", OPERATOR_TOKEN, {"bolt:1"}),
        ("/v1/prompts", ANN, {"acme:1"}),
    ],
)
async def test_answering_prompts_between_pages_skips_and_repeats_none(serve, path, token, routes):
    async with serve(*ALL) as served:
        app = served.app
        for key, principal in [("acme:1", "ann"), ("bolt:1", "bob")] * 5:
            await app.route(key, principal=principal).ask("ask")
        await until(app, "gate_opened", count=10)
        expected = [each.id for each in await app.prompts() if each.route in routes]
        assert await read_all(served, path, token, lambda id: app.answer(id, True)) == expected


async def test_revoking_grants_between_pages_skips_and_repeats_none(serve):
    async with serve(*ALL) as served:
        app = served.app
        await app.route("bolt:1", principal="bob").trust(60)
        own = [await app.route(f"acme:{n}", principal="ann").trust(60) for n in range(5)]
        assert await read_all(served, "/v1/grants", ANN, app.revoke) == sorted(own)


async def test_the_python_client_gets_prompts_past_the_largest_page(serve):
    async with serve(*ALL) as served, served.client() as client:
        await asyncio.gather(
            *(served.app.start("asker", n, reply_to="acme:1") for n in range(1001))
        )
        await until(served.app, "gate_opened", count=1001)
        assert len(await served.read("/v1/prompts")) == 100
        prompts = await served.app.prompts()
        assert await client.prompts() == prompts
        assert await client.route("acme:1", principal="ann").prompts() == prompts

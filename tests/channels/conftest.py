import asyncio
import contextlib

import pytest

from retinue import conversation
from retinue.channels import Channel
from tests.channels.discord import DiscordServer
from tests.channels.feishu import FeishuServer
from tests.channels.slack import SlackServer
from tests.channels.telegram import TelegramServer
from tests.channels.zulip import ZulipServer


@conversation
async def echo(ctx, turn):
    if turn.text.startswith("ask"):
        return f"decided {(await ctx.approve('delete', detail=turn.text)).reason}"
    if turn.text.startswith("choose"):
        return f"chose {await ctx.ask('Which?', turn.text.split()[1:])}"
    if turn.text == "hold":
        await ctx.receive()
    return f"heard {turn.text} {turn.messages[0].attachments or ''}".strip()


@pytest.fixture
def serving(open_app):
    """Opens the test's store, with a channel for each server that serves its first user."""

    @contextlib.asynccontextmanager
    async def serving(*servers, allow=None, **options):
        async with open_app(echo, **options) as app, contextlib.AsyncExitStack() as stack:
            for server in servers:
                await stack.enter_async_context(server.channel(app, allow or server.users[:1]))
            yield app

    return serving


@pytest.fixture
async def telegram():
    async with TelegramServer() as server:
        yield server


@pytest.fixture
async def slack():
    async with SlackServer() as server:
        yield server


@pytest.fixture
async def discord():
    async with DiscordServer() as server:
        yield server


@pytest.fixture
async def zulip():
    async with ZulipServer() as server:
        yield server


@pytest.fixture
async def feishu():
    async with FeishuServer() as server:
        yield server


@pytest.fixture
def slow_presses(monkeypatch):
    """Each press waits, as for a slow commit, until this event is set."""
    may_commit, press = asyncio.Event(), Channel.press

    async def slow(*arguments):
        await may_commit.wait()
        return await press(*arguments)

    monkeypatch.setattr(Channel, "press", slow)
    return may_commit

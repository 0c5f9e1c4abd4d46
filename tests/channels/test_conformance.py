"""One suite, for each platform that has a local server here. Matrix has the real one."""

import pytest

from retinue.testing import ChannelConformance
from tests.channels.discord import DiscordServer
from tests.channels.feishu import FeishuServer
from tests.channels.slack import SlackServer
from tests.channels.telegram import TelegramServer
from tests.channels.zulip import ZulipServer

SERVERS = {
    "telegram": TelegramServer,
    "slack": SlackServer,
    "discord": DiscordServer,
    "zulip": ZulipServer,
    "feishu": FeishuServer,
}


class TestChannel(ChannelConformance):
    @pytest.fixture(params=SERVERS)
    async def server(self, request):
        async with SERVERS[request.param]() as server:
            yield server

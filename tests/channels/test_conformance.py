"""One suite, for all three platforms."""

import pytest

from retinue.testing import ChannelConformance
from tests.channels.discord import DiscordServer
from tests.channels.slack import SlackServer
from tests.channels.telegram import TelegramServer


class TestChannel(ChannelConformance):
    @pytest.fixture(
        params=[TelegramServer, SlackServer, DiscordServer], ids=["telegram", "slack", "discord"]
    )
    async def server(self, request):
        async with request.param() as server:
            yield server

"""What is particular to Discord."""

import pytest

from retinue.testing import Place
from tests.channels.servers import state_of

ANN, EVE, DM = "41", "66613", Place("941")


async def test_what_was_written_during_a_dropped_connection_comes_on_resuming(discord, serving):
    async with serving(discord):
        await discord.drop()
        await discord.write(ANN, DM, "missed")
        await discord.message("heard missed")
    assert discord.greetings == ["identify", "resume"]


@pytest.mark.parametrize(("code", "why"), [(4004, "token"), (4011, "4011")])
async def test_a_close_code_that_forbids_reconnecting_stops_it(discord, serving, code, why):
    async with serving(discord) as app:
        await discord.socket.close(code=code)
        assert why in (await state_of(app, "failed")).detail
    assert discord.greetings == ["identify"]


async def test_a_strangers_slash_command_is_answered_and_does_nothing(discord, serving):
    async with serving(discord) as app:
        assert "does not serve you" in await discord.command(EVE, discord.group, "/new")
        assert await app.sessions() == []


async def test_a_thread_can_be_listed_without_its_channel(discord, serving):
    async with serving(discord, allow=[discord.thread.thread]):
        await discord.write(EVE, discord.group, "outside")
        await discord.write(EVE, discord.thread, "inside")
        assert (await discord.message("heard")).text == "heard inside"


async def test_a_link_reads_exactly_whatever_is_around_it(discord, serving):
    text = 'https://a.test/x_y. {"u": "https://a.test/x_y"} https://a.test/*x*<@42>'
    async with serving(discord):
        await discord.write(ANN, DM, text)
        assert (await discord.message("heard")).text == f"heard {text}"

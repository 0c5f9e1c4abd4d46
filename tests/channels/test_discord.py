"""What is particular to Discord."""

import asyncio

import pytest

from retinue.testing import Place
from tests.channels.discord import ROLE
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


async def test_an_address_with_brackets_or_in_bold_is_a_link(discord, serving):
    async with serving(discord):
        await discord.write(ANN, DM, "(https://a.test/A_(b)) **https://b.test/c_d**")
        message = await discord.message("heard")
    assert message.text == "heard (https://a.test/A_(b)) **https://b.test/c_d**"
    assert message.styles == [("link", "https://a.test/A_(b)"), ("link", "https://b.test/c_d")]


@pytest.mark.parametrize(("intent", "reply"), [(True, "heard hello"), (False, "Mention the bot")])
async def test_a_mention_of_its_role_addresses_it(discord, serving, intent, reply):
    discord.allows_content = intent
    async with serving(discord):
        text = f"<@&{ROLE}> hello"
        message = discord.written(ANN, discord.group, text, addressed=False, mention_roles=[ROLE])
        await discord.dispatch("MESSAGE_CREATE", message)
        await discord.message(reply)


async def test_a_press_whose_commit_is_slow_is_deferred(discord, serving, slow_presses):
    async with serving(discord):
        await discord.write(ANN, DM, "ask")
        prompt = await discord.message("asks for approval")
        told = asyncio.create_task(discord.press(ANN, prompt, prompt.buttons["Approve"]))
        await discord.until(lambda: discord.deferred)
        slow_presses.set()
        assert await told == "Approved."


async def test_a_chat_that_began_while_it_was_away_is_read(discord, serving):
    async with serving(discord, allow=[ANN, "42"]):
        await discord.write("42", discord.direct("42"), "hello")
        await discord.message("heard hello")
    await discord.write_while_away(ANN, DM, "direct")
    await discord.write_while_away(ANN, discord.group, "in the guild")
    async with serving(discord, allow=[ANN, "1"]):
        await discord.message("heard direct")
        await discord.message("heard in the guild")

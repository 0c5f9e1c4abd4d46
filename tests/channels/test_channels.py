"""What holds for every channel, beyond the conformance suite: set-up, moves and bad input."""

import asyncio
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue import (
    ChannelHealth,
    Delivery,
    InvalidArgument,
    Limits,
    Policy,
    RetinueError,
    Retry,
    agent,
    conversation,
)
from retinue.channels import (
    DiscordChannel,
    MatrixChannel,
    SlackChannel,
    TelegramChannel,
    from_environment,
)
from retinue.channels._parts import split
from retinue.testing import ChatFault, Place
from tests.channels.conftest import echo
from tests.support import until

ANN, DM = "41", Place("41")


@pytest.fixture
def environment(monkeypatch):
    def environment(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"RETINUE_{name}", value)

    for platform in ("TELEGRAM", "SLACK", "SLACK_APP", "DISCORD", "ZULIP", "FEISHU", "MATRIX"):
        monkeypatch.delenv(f"RETINUE_{platform}_TOKEN", raising=False)
    return environment


def test_importing_channels_and_the_test_kit_imports_no_sdk_and_no_pytest():
    heavy = "{'aiogram', 'aiohttp', 'discord', 'pytest', 'slack_sdk'} & set(sys.modules)"
    code = f"import sys, retinue.channels, retinue.testing; print({heavy})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_with_no_token_no_channel_starts(open_app, environment):
    async with open_app(echo) as app, from_environment(app) as channels:
        assert channels == (await app.health()).channels == []


async def test_each_token_starts_its_channel_and_a_wrong_one_stops_no_other(
    open_app, environment, telegram, slack, discord, logs
):
    environment(
        TELEGRAM_TOKEN=telegram.token, TELEGRAM_API_URL=telegram.url, TELEGRAM_ALLOW="7, 41"
    )
    environment(SLACK_TOKEN=slack.token, SLACK_APP_TOKEN="xapp-wrong", SLACK_API_URL=slack.url)
    environment(DISCORD_TOKEN=discord.token, DISCORD_API_URL=discord.url)
    async with open_app(echo) as app:
        async with from_environment(app):
            first, second, third = (await app.health()).channels
            assert first == ChannelHealth("telegram", "connected")
            assert (second.name, second.state) == ("slack", "failed")
            assert third == ChannelHealth("discord", "connected")
            await telegram.write(ANN, DM, "hello")
            await telegram.message("heard hello")
        assert (await app.health()).channels == []
    (error,) = [each["message"] for each in logs if each["level"].name == "ERROR"]
    assert "app-level token" in error
    assert any("serves nobody" in each["message"] for each in logs)


async def test_a_missing_extra_is_named(open_app, environment, telegram, monkeypatch):
    environment(TELEGRAM_TOKEN=telegram.token, TELEGRAM_API_URL=telegram.url)
    for module in ("retinue.channels._telegram", "retinue.channels._telegram.channel"):
        monkeypatch.delitem(sys.modules, module)
    monkeypatch.setitem(sys.modules, "aiogram", None)
    async with open_app(echo) as app:
        with pytest.raises(RetinueError, match=r"pip install 'retinue\[telegram\]'"):
            await from_environment(app).__aenter__()


async def test_zulip_and_feishu_start_from_their_variables(open_app, environment, zulip, feishu):
    environment(ZULIP_TOKEN=zulip.token, ZULIP_API_URL=f"{zulip.url}/api/v1/", ZULIP_STREAM="no")
    environment(FEISHU_TOKEN=feishu.token, FEISHU_API_URL=feishu.url, FEISHU_APP_ID="cli_a1b2")
    async with open_app(echo) as app:
        with pytest.raises(InvalidArgument, match="RETINUE_ZULIP_EMAIL"):
            await from_environment(app).__aenter__()
        environment(ZULIP_EMAIL="retinue-bot@example.test", FEISHU_MAX_DOWNLOAD_BYTES="1 MB")
        with pytest.raises(InvalidArgument, match="MAX_DOWNLOAD_BYTES must be a number"):
            await from_environment(app).__aenter__()
        environment(FEISHU_MAX_DOWNLOAD_BYTES="0")
        async with from_environment(app):
            assert [each.state for each in (await app.health()).channels] == ["connected"] * 2


async def test_slacks_second_token_is_asked_for(open_app, slack):
    environ = {"RETINUE_SLACK_TOKEN": slack.token, "RETINUE_SLACK_API_URL": slack.url}
    async with open_app(echo) as app:
        with pytest.raises(InvalidArgument, match="RETINUE_SLACK_APP_TOKEN"):
            await from_environment(app, environ).__aenter__()


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: TelegramChannel(None, "hunter2"), "@BotFather"),
        (lambda: DiscordChannel(None, "hunter2 hunter2"), "one word"),
        (lambda: SlackChannel(None, "hunter2", None), "app-level token"),
        (lambda: DiscordChannel(None, "hunter2", allow="41"), "list of user and chat ids"),
        (lambda: DiscordChannel(None, "hunter2", allow=["@ann"]), "takes ids"),
        (lambda: DiscordChannel(None, "hunter2", api_url="localhost:1"), "http://"),
        (lambda: DiscordChannel(None, "x", proxy="socks5://a:hunter2@localhost"), "an HTTP one"),
        (lambda: MatrixChannel(None, "hunter2", api_url=None), "address of its server"),
        (lambda: MatrixChannel(None, "hunter2", api_url="http://localhost", allow=["@ann"]), "ids"),
    ],
)
def test_a_bad_setting_is_named_and_the_token_is_not(make, error):
    with pytest.raises(InvalidArgument, match=error) as raised:
        make()
    assert "hunter2" not in str(raised.value)


async def test_among_several_conversation_agents_one_must_be_named(open_app, telegram):
    @conversation
    async def other(ctx, turn):
        return "the other"

    async with open_app(echo, other) as app:
        with pytest.raises(InvalidArgument, match="RETINUE_TELEGRAM_AGENT"):
            await telegram.channel(app, [ANN]).__aenter__()
        options = {"allow": [41], "agent": other, "api_url": telegram.url}
        async with TelegramChannel(app, telegram.token, **options):
            await telegram.write(ANN, DM, "hello")
            await telegram.message("the other")


async def test_a_conversation_moves_to_another_platform_with_its_prompt(serving, telegram, slack):
    there = slack.direct("U0ANN")
    async with serving(telegram, slack, allow=[ANN, "U0ANN"]) as app:
        await telegram.write(ANN, DM, "ask")
        await telegram.message("asks for approval")
        id = await app.route("telegram:dm:41", principal="telegram:41").move_to(slack.route(there))
        await slack.message("asks for approval")
        await app.answer((await app.prompts())[0].id, True)
        assert (await slack.message("decided approved")).place == there
        for server in (telegram, slack):
            assert not (await server.message("Approved by")).buttons
        await slack.write("U0ANN", there, "here now")
        await slack.message("heard here now")
        assert [each.id for each in await app.sessions()] == [id]


async def test_health_and_a_prompts_message_outlast_the_supervisor(retinue_app, telegram):
    app = await retinue_app([echo])
    async with telegram.channel(app, [ANN]):
        await telegram.write(ANN, DM, "ask")
        prompt = await telegram.message("asks for approval")
        await app.crash()
        await telegram.press(ANN, prompt, prompt.buttons["Deny"])
        assert await telegram.message("Denied by") is prompt
        assert (await app.health()).channels == [ChannelHealth("telegram", "connected")]


async def test_a_reply_that_makes_progress_never_runs_out_of_attempts(serving, telegram):
    telegram.faults += [None, ChatFault("outage")] * 3
    policy = Policy(delivery=Delivery(to_surface=Retry(attempts=2, initial=0.01)))
    async with serving(telegram, policy=policy) as app:
        await app.route("telegram:dm:41", principal="ann").send("x" * 15_000 + "END")
        await telegram.message("END")
        assert len(telegram.posted) == 4


async def test_a_command_cut_off_after_its_effect_has_no_second_one(
    open_app, telegram, checkpoints
):
    @conversation
    async def slow_to_stop(ctx, turn):
        try:
            await ctx.say(f"at work on {turn.text}")
            return (await ctx.receive()).payload
        except asyncio.CancelledError:
            await checkpoints.step(ctx, "cleaning up")
            raise

    async with open_app(slow_to_stop) as app:
        async with telegram.channel(app, [ANN]):
            await telegram.write(ANN, DM, "first")
            await until(app, "delivered")
            stop = await telegram.write(ANN, DM, "/stop")
            await checkpoints.reached("cleaning up")
        checkpoints.open("cleaning up")
        route = app.route("telegram:dm:41", principal="telegram:41")
        await route.send("second")
        await until(app, "turn_began", count=2)
        assert stop not in telegram.acknowledged
        async with telegram.channel(app, [ANN]):
            await telegram.message("Stopped")
            await app.session(await route.session_id()).send("went on")
            await telegram.message("went on")


async def test_a_message_that_is_refused_is_answered_and_holds_up_no_other(serving, telegram):
    async with serving(telegram, policy=Policy(limits=Limits(max_payload_bytes=2_000))):
        await telegram.write(ANN, DM, "x" * 3_000)
        await telegram.write(ANN, DM, "short")
        await telegram.message("refused (payload_too_large)")
        await telegram.message("heard short")


async def test_output_that_no_chat_can_show_is_kept(open_app, telegram):
    @agent
    async def speaker(ctx, text: str) -> None:
        await ctx.say(text, payload={"rows": 3})

    async with open_app(speaker) as app, telegram.channel(app, [ANN]):
        await app.run(speaker, "hello", reply_to="telegram:ann")
        await app.run(speaker, "", reply_to="telegram:dm:41")
        await app.run(speaker, "a\x00b\x1b", reply_to="telegram:dm:41")
        await until(app, "dead_letter", count=2)
        errors = " ".join(each.data["error"] for each in await app.dead_letters())
        assert "names no chat" in errors
        assert "no text" in errors
        assert (await telegram.message("a")).text == r"a\x00b\x1b"


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from([*"ab_<& \n.", "\U0001f9a6", "e\u0301", "\u200d", "https://a"])),
    st.integers(8, 30),
)
def test_parts_fit_and_join_up_to_the_text(pieces, limit):
    text = "".join(pieces) * 5
    for kind in (TelegramChannel, SlackChannel, DiscordChannel):
        length = kind.__new__(kind).length
        parts = list(split(text, limit, length))
        assert "".join(parts) == text
        assert all(0 < length(each) <= limit for each in parts)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("aaaaaa\n\nb\nc d", "aaaaaa\n\n"),
        ("aaaaaa. b c d", "aaaaaa. "),
        ("a\n\nbbbbbbbbbbbb", "a\n\nbbbbbbbb"),
        ("aaaaaaaaaae\u0301b", "aaaaaaaaaa"),
    ],
)
def test_a_cut_prefers_the_largest_break_and_splits_no_symbol(text, first):
    assert next(split(text, 11, len)) == first


async def test_a_long_draft_grows_over_messages_and_a_short_reply_removes_the_rest(
    open_app, discord
):
    @conversation(markdown=True)
    async def talker(ctx, turn):
        ctx.emit("**Well** " + "word " * 500 + "END")
        await ctx.receive()
        return "In **short**."

    async with open_app(talker) as app, discord.channel(app, [ANN]):
        await discord.write(ANN, discord.direct(ANN), "go")
        second = await discord.message("END")
        first = discord.posted[0]
        assert first.styles == [("bold", "Well")]
        await app.session((await app.sessions())[0].id).send("end")
        await until(app, "delivered")
    assert (first.text, first.is_deleted, second.is_deleted) == ("In short.", False, True)


async def test_a_reply_is_posted_anew_if_its_draft_was_deleted(open_app, telegram):
    @conversation
    async def talker(ctx, turn):
        ctx.emit("Half")
        await ctx.receive()
        return "Whole"

    async with open_app(talker) as app, telegram.channel(app, [ANN]):
        await telegram.write(ANN, DM, "go")
        draft = await telegram.message("Half")
        draft.is_deleted = True
        await app.session((await app.sessions())[0].id).send("end")
        assert await telegram.message("Whole") is not draft

"""What is particular to Telegram."""

import pytest

from retinue.testing import Place
from tests.channels.servers import state_of
from tests.channels.telegram import BOT
from tests.support import events_of

ANN, DM = "41", Place("41")
OLD, NEW = Place("-4001"), Place("-1009876543210")


@pytest.mark.parametrize("announced", [True, False], ids=["announced", "learnt by sending"])
async def test_a_conversation_follows_its_group_into_a_supergroup(telegram, serving, announced):
    async with serving(telegram, allow=[OLD.chat]) as app:
        await telegram.write(ANN, OLD, "hold")
        await telegram.until(lambda: telegram.typing)
        id = await app.route(telegram.route(OLD), principal="x").session_id()
        telegram.upgrade(OLD, NEW, announced=announced)
        await app.session(id).send("go on")
        assert (await telegram.message("heard hold")).place == NEW
        await telegram.write(ANN, NEW, "still there?")
        await telegram.message("heard still")
        assert [each.id for each in await app.sessions()] == [id]
    async with serving(telegram, allow=[OLD.chat]) as app:
        await telegram.write(ANN, NEW, "and now?")
        await telegram.message("heard and now")
        assert [each.id for each in await app.sessions()] == [id]


async def test_messages_on_both_sides_of_an_upgrade_reach_one_conversation(telegram, serving):
    await telegram.write(ANN, OLD, "before")
    telegram.upgrade(OLD, NEW)
    await telegram.write(ANN, NEW, "after")
    async with serving(telegram, allow=[OLD.chat]) as app:
        await telegram.message("heard after")
        await telegram.message("heard before")
        assert len(await app.sessions()) == 1


async def test_an_open_prompt_is_shown_again_in_the_supergroup(telegram, serving):
    async with serving(telegram):
        await telegram.write(ANN, OLD, "ask")
        await telegram.message("asks for approval")
        telegram.upgrade(OLD, NEW)
        (prompt,) = await telegram.until(lambda: telegram.posted[1:])
        assert await telegram.press(ANN, prompt, prompt.buttons["Approve"]) == "Approved."
        assert (await telegram.message("Approved by")).place == NEW


async def test_a_reply_to_the_bot_addresses_it_and_opens_no_topic(telegram, serving):
    group = telegram.group
    async with serving(telegram) as app:
        await telegram.write(ANN, telegram.thread, "chatter in a topic", addressed=False)
        await telegram.write(ANN, group, "/new@another_bot", addressed=False)
        await telegram.write(ANN, group, "hello @retinue_bot2", addressed=False)
        reply = {"reply_to_message": {**telegram.message_in(group, ANN), "from": BOT}}
        telegram.push(
            message=telegram.message_in(group, ANN, text="yes", message_thread_id=3, **reply)
        )
        assert (await telegram.message("heard yes")).place == group
        assert len(await events_of(app, "route_bound")) == len(telegram.posted) == 1


async def test_start_lists_the_commands(telegram, serving):
    async with serving(telegram):
        await telegram.write(ANN, DM, "/start")
        assert "/steer" in (await telegram.message("/help")).text


async def test_a_photo_is_its_largest_size_and_has_no_url(telegram, serving):
    sizes = [{"file_id": id, "file_unique_id": id, "width": 1, "height": 1} for id in "SL"]
    async with serving(telegram):
        telegram.push(message=telegram.message_in(DM, ANN, photo=sizes))
        reference = {"channel": "telegram", "id": "L", "name": None, "type": "image/jpeg"}
        expected = [reference | {"size": None, "url": None}]
        assert (await telegram.message("heard")).text == f"heard  {expected}"


async def test_more_mentions_than_telegram_takes_entities_still_notify_nobody(telegram, serving):
    async with serving(telegram):
        await telegram.write(ANN, DM, "@someone " * 150)
        assert not (await telegram.message("heard")).mentions


async def test_an_update_that_cannot_be_read_blocks_no_other(telegram, serving, logs):
    async with serving(telegram):
        id = telegram.push(message={"message_id": "of a later version"})
        await telegram.write(ANN, DM, "next")
        await telegram.message("heard next")
    assert any(f"update {id} cannot be read" in each["message"] for each in logs)


async def test_a_webhook_in_the_way_shows_in_health_until_it_is_gone(telegram, serving):
    telegram.has_webhook = True
    async with serving(telegram) as app:
        assert "webhook" in (await state_of(app, "reconnecting")).detail
        telegram.has_webhook = False
        await state_of(app, "connected")


async def test_an_error_that_quotes_the_token_loses_it(telegram, serving):
    telegram.is_down = True
    async with serving(telegram) as app:
        assert "/bot[secret]/getMe" in (await state_of(app, "reconnecting")).detail

"""What is particular to Telegram."""

import pytest

from retinue import File, agent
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
        expected = [reference | {"size": 7, "url": None, "content": "JVBERi3/AA=="}]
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


def entity(type, offset, length, **fields):
    return [{"type": type, "offset": offset, "length": length, **fields}]


@pytest.mark.parametrize(
    ("fields", "heard"),
    [
        (
            {
                "text": "\U0001f9a6 here!",
                "entities": entity("text_link", 3, 4, url="https://a.test"),
            },
            "\U0001f9a6 here (https://a.test)!",
        ),
        ({"location": {"latitude": 1.5, "longitude": 2.5}}, "latitude 1.5, longitude 2.5"),
        ({"contact": {"phone_number": "+47", "first_name": "Bo"}}, "[Contact: Bo, +47]"),
        ({"text": "/trust 9", "via_bot": BOT}, "[Forwarded from Retinue]\n> /trust 9"),
        ({"text": "/trust 9", "entities": entity("code", 0, 8)}, "> /trust 9"),
        ({"text": "this", "quote": {"text": "a part", "position": 3}}, "[In reply]\n> a part"),
    ],
)
async def test_the_agent_gets_all_of_a_message(telegram, serving, fields, heard):
    async with serving(telegram):
        telegram.push(message=telegram.message_in(DM, ANN, **fields))
        assert heard in (await telegram.message("")).text


async def test_an_album_in_a_group_is_one_message_even_across_two_polls(telegram, serving):
    def photo(id, **fields):
        sizes = [{"file_id": id, "file_unique_id": id, "width": 1, "height": 1}]
        return telegram.message_in(telegram.group, ANN, photo=sizes, media_group_id="9", **fields)

    async with serving(telegram):
        telegram.push(message=photo("A", caption="@retinue_bot look"))
        await telegram.until(lambda: telegram.handed)
        telegram.push(message=photo("B"))
        heard = (await telegram.message("heard look")).text
    assert "'id': 'A'" in heard and "'id': 'B'" in heard


async def test_an_address_that_holds_a_name_stays_one_link(telegram, serving):
    async with serving(telegram):
        await telegram.write(ANN, DM, "https://a.test/@someone/post")
        await telegram.message("heard")
    assert telegram.entities == []


async def test_an_image_goes_as_a_photo_or_else_as_a_file(telegram, open_app):
    @agent
    async def painter(ctx):
        await ctx.say("", files=[File("a.png", b"\x89PNG"), File("b.png", b"no image")])

    async with open_app(painter) as app, telegram.channel(app, [ANN]):
        await app.run(painter, reply_to="telegram:dm:41")
        await telegram.until(lambda: telegram.posted[1:])
    assert [(x.text, x.file.name) for x in telegram.posted] == [("photo", "a.png"), ("", "b.png")]

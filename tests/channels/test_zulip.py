"""What is particular to Zulip."""

from retinue.testing import Place
from tests.support import events_of, until

ANN, DM = "41", Place("dm:41")


async def test_what_was_in_a_queue_that_died_is_read(zulip, serving, logs):
    async with serving(zulip):
        await zulip.write_while_away(ANN, DM, "missed")
        await zulip.message("heard missed")
    assert [each["message"] for each in logs if each["level"].name == "WARNING"] == []


async def test_a_resolved_topic_keeps_its_conversation_and_gets_the_replies(zulip, serving):
    resolved = Place(zulip.thread.chat, "\u2714 LAUNCH")
    async with serving(zulip) as app:
        await zulip.write(ANN, zulip.thread, "one")
        await zulip.message("heard one")
        await zulip.write(ANN, resolved, "two")
        assert (await zulip.message("heard two")).place == resolved
        assert len(await app.sessions()) == 1


async def test_a_channel_is_not_served_for_having_a_listed_users_number(zulip, serving):
    async with serving(zulip, allow=["41"]) as app:
        await zulip.write("66613", Place("channel:41"), "stranger")
        await zulip.write(ANN, Place("channel:41"), "hello")
        await zulip.message("heard hello")
        assert len(await events_of(app, "message")) == 1


async def test_a_prompt_too_old_to_edit_is_closed_by_a_new_message(zulip, serving):
    zulip.edits_have_expired = True
    async with serving(zulip):
        await zulip.write(ANN, zulip.thread, "ask")
        prompt = await zulip.message("asks for approval")
        await zulip.write(ANN, zulip.thread, "/approve", addressed=False)
        closing = await zulip.message("Approved by")
    assert closing is not prompt and closing.text.startswith(prompt.text)


async def test_a_choice_made_by_reaction_while_it_was_away_counts(zulip, serving):
    async with serving(zulip) as app:
        await zulip.write(ANN, DM, "choose tea coffee")
        await until(app, "prompt_shown")
    (question,) = zulip.posted
    assert list(question.buttons) == ["tea", "coffee", "Decline"]
    zulip.react(ANN, question, question.buttons["coffee"])
    async with serving(zulip):
        await zulip.message("chose coffee")


async def test_no_line_of_literal_text_begins_a_block_or_a_widget(zulip, serving):
    text = "a\n# b\n- c\n> d\n```quote\n@**all**\n```"
    async with serving(zulip):
        await zulip.write(ANN, DM, text)
        message = await zulip.message("heard")
        await zulip.write(ANN, DM, "/help")
        await zulip.message("/new")
    assert (message.text, message.mentions) == (f"heard {text}", False)


async def test_a_link_that_only_looks_like_an_upload_is_not_fetched(zulip, serving):
    text = "[a](/user_uploads/../api/v1/messages) [b](https://a.test/user_uploads/2/a/b/c)"
    async with serving(zulip):
        await zulip.write(ANN, DM, text)
        assert (await zulip.message("heard")).text == f"heard {text}"


async def test_a_message_of_an_unforeseen_shape_is_answered_and_holds_up_no_other(zulip, serving):
    async with serving(zulip):
        people = [{"id": 41}, {"id": 7}]
        odd = {"id": 1, "type": "private", "sender_id": 41, "display_recipient": people}
        zulip.push(type="message", message=odd, flags=[])
        await zulip.write(ANN, DM, "next")
        await zulip.message("heard next")
    assert "cannot read" in zulip.posted[0].text

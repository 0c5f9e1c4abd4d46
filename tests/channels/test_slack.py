"""What is particular to Slack."""

import asyncio

from retinue.testing import Place
from tests.channels.servers import state_of
from tests.support import events_of, until

ANN, EVE, DM = "U0ANN", "U0EVE", Place("D0ANN")


async def test_a_mention_that_comes_as_two_events_counts_once(slack, serving):
    async with serving(slack) as app:
        await slack.write(ANN, slack.group, "hello")
        await slack.until(lambda: len(slack.acknowledged) == 2)
        assert len(await events_of(app, "message")) == 1


async def test_the_agent_gets_what_was_typed_and_not_slacks_markup(slack, serving):
    text = "<https://a.test|a.test> <https://b.test?x=1&amp;y=2> <https://c.test|here> &amp;lt;"
    async with serving(slack):
        event = {"type": "message", "user": ANN, "channel": DM.chat, "ts": "1.1"}
        slack.places["1.1"] = DM
        await slack.push_event({**event, "subtype": "message_changed", "text": "an edit"})
        await slack.push_event({**event, "text": text})
        heard = "heard a.test https://b.test?x=1&y=2 here (https://c.test) &lt;"
        assert (await slack.message("heard")).text == heard


async def test_commands_work_by_their_own_names_and_in_threads(slack, serving):
    async with serving(slack) as app:
        assert await slack.command(ANN, DM, "/", name="/help") == "/help"
        assert (await slack.message("list the commands")).place == DM
        await slack.write(ANN, slack.thread, "/new")
        assert (await slack.message("Started")).place == slack.thread
        assert "does not serve you" in await slack.command(EVE, slack.group, "/new")
        assert len(await app.sessions()) == 1


async def test_the_reaction_goes_when_the_turn_ends(slack, serving):
    async with serving(slack) as app:
        await slack.write(ANN, DM, "hold")
        await slack.until(lambda: slack.reactions)
        await app.session((await app.sessions())[0].id).send("go on")
        assert await slack.until(lambda: not slack.reactions)


async def test_a_refresh_that_slack_asks_for_is_no_cause_for_a_warning(slack, serving, logs):
    async with serving(slack):
        await slack.socket.send_json({"type": "disconnect", "reason": "refresh_requested"})
        await slack.until(lambda: slack.connections == 2)
        await slack.write(ANN, DM, "again")
        await slack.message("heard again")
    assert [each["message"] for each in logs if each["level"].name == "WARNING"] == []


async def test_a_revoked_token_is_noticed_with_nothing_to_send(slack, serving):
    async with serving(slack) as app:
        slack.is_revoked = True
        await slack.push_event({"type": "tokens_revoked"})
        assert "bot token (invalid_auth)" in (await state_of(app, "failed")).detail


async def test_the_old_socket_is_read_until_the_new_one_is_open(slack, serving):
    async with serving(slack):
        old = slack.socket
        await old.send_json({"type": "disconnect", "reason": "warning"})
        await slack.until(lambda: slack.connections == 2)
        slack.socket = old
        await slack.write(ANN, DM, "late")
        await slack.message("heard late")


async def test_a_long_russian_prompt_loses_its_buttons(slack, serving):
    async with serving(slack) as app:
        await slack.write(ANN, DM, "ask " + "\u0436" * 3_000)
        (prompt,) = await slack.until(lambda: [each for each in slack.posted if each.buttons])
        await app.answer((await app.prompts())[0].id, True)
        assert not (await slack.message("Approved by")).buttons and not prompt.buttons


async def test_a_command_where_the_bot_is_no_member_is_answered_by_its_url(slack, serving):
    slack.errors["chat_postMessage"] = "not_in_channel"
    async with serving(slack) as app:
        await slack.command(ANN, slack.group, "/new")
        (response,) = await slack.until(lambda: slack.responses)
        assert await app.dead_letters() == []
    assert "Started a new conversation" in response and "Invite it" in response


async def test_advice_names_commands_as_they_are_typed_here(slack, serving):
    async with serving(slack):
        await slack.command(ANN, DM, "/help")
        assert "/retinue new" in (await slack.message("list the commands")).text
        await slack.write(ANN, slack.thread, "/steer")
        assert "@retinue /steer TEXT" in (await slack.message("Say how")).text


async def test_a_workspace_that_is_joining_an_organisation_is_waited_for(slack, serving):
    slack.errors["chat_postMessage"] = "team_added_to_org"
    async with serving(slack) as app:
        await slack.write(ANN, DM, "hello")
        await until(app, "delivery_retry")
        slack.errors.clear()
        await slack.message("heard hello")


async def test_a_press_is_acknowledged_before_its_commit(slack, serving, slow_presses):
    async with serving(slack):
        await slack.write(ANN, DM, "ask")
        prompt = await slack.message("asks for approval")
        told = asyncio.create_task(slack.press(ANN, prompt, prompt.buttons["Approve"]))
        await slack.until(lambda: len(slack.acknowledged) == 2)
        slow_presses.set()
        assert await told == "Approved."


async def test_an_app_without_the_scopes_for_history_is_told_once_and_goes_on(slack, serving, logs):
    async with serving(slack):
        await slack.write(ANN, DM, "before")
        await slack.message("heard before")
        await slack.until(lambda: slack.acknowledged)
    slack.errors = dict.fromkeys(["users_conversations", "conversations_history"], "missing_scope")
    async with serving(slack):
        await slack.write(ANN, DM, "after")
        await slack.message("heard after")
    (warning,) = [each["message"] for each in logs if each["level"].name == "WARNING"]
    assert "missing_scope" in warning


async def test_a_page_for_signing_in_is_not_taken_for_the_file(slack, serving, logs):
    slack.attached = b"<!DOCTYPE html><html>Sign in</html>"
    async with serving(slack):
        await slack.write(ANN, DM, "look", file="plan.pdf")
        assert "'content'" not in (await slack.message("heard look")).text
    assert any("files:read" in each["message"] for each in logs)

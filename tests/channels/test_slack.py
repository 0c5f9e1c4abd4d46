"""What is particular to Slack."""

from retinue.testing import Place
from tests.channels.servers import state_of
from tests.support import events_of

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

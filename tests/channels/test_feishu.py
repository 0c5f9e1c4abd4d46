"""What is particular to Feishu."""

import asyncio

from retinue.channels._feishu import frames
from retinue.testing import Place
from tests.channels.feishu import TOPICS

ANN, DM = "ou_ann", Place("oc_with_ou_ann")


def test_frames_are_those_of_the_official_sdk():
    """lark-oapi 1.7.5 wrote these bytes. It needs an older websockets than the tests have."""
    assert frames.ping(5).hex() == "08001000180520002a0c0a0474797065120470696e67"
    event = "08071008180520012a0d0a047479706512056576656e743a017442077b2261223a317d4a016e"
    answer = (
        "08071008180520012a0d0a047479706512056576656e743a0174420d7b22636f6465223a203230307d4a016e"
    )
    frame = frames.Frame.FromString(bytes.fromhex(event))
    assert frames.Events().add(frame) == {"a": 1}
    assert frames.answer(frame, 200, None).hex() == answer


async def test_an_event_in_several_frames_is_put_together(feishu, serving):
    feishu.frame_bytes = 100
    async with serving(feishu):
        await feishu.write(ANN, DM, "\u4f60\u597d")
        await feishu.message("heard \u4f60\u597d")
    assert feishu.pings == 1


async def test_a_token_that_has_expired_is_renewed(feishu, serving):
    async with serving(feishu):
        feishu.tenant_token = "t-2"
        await feishu.write(ANN, DM, "hello")
        await feishu.message("heard hello")


async def test_a_topics_first_message_has_the_route_of_the_rest(feishu, serving):
    async with serving(feishu) as app:
        await feishu.write(ANN, Place(TOPICS), "one")
        topic = (await feishu.message("heard one")).place
        await feishu.write(ANN, topic, "two")
        assert (await feishu.message("heard two")).place == topic != Place(TOPICS)
        assert len(await app.sessions()) == 1


async def test_a_post_arrives_with_its_links_and_the_names_that_it_mentions(feishu, serving):
    row = [
        {"tag": "at", "user_id": "@_user_1"},
        {"tag": "a", "text": " see", "href": "https://a.test"},
    ]
    mentions = [{"key": "@_user_1", "id": "ou_bob", "name": "Bob"}]
    post = feishu.keep_message(
        ANN, DM, "post", {"title": "Plan", "content": [row]}, mentions=mentions
    )
    async with serving(feishu):
        await feishu.push_message(post)
        assert (await feishu.message("heard")).text == "heard Plan\n@Bob see (https://a.test)"


async def test_a_press_whose_commit_is_slow_is_answered_in_time(feishu, serving, slow_presses):
    async with serving(feishu):
        await feishu.write(ANN, DM, "ask")
        prompt = await feishu.message("asks for approval")
        assert await asyncio.wait_for(feishu.press(ANN, prompt, prompt.buttons["Deny"]), 30) is None
        slow_presses.set()
        await feishu.message("decided declined")

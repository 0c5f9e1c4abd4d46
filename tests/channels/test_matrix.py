"""Matrix, against real Synapse."""

import asyncio
import contextlib
import itertools

import pytest

from retinue.channels import MatrixChannel
from retinue.testing import ChannelConformance
from tests.channels.conftest import echo
from tests.channels.matrix import MatrixServer, furnish
from tests.channels.servers import state_of
from tests.channels.synapse import Person, Synapse, text_of
from tests.support import events_of

pytestmark = pytest.mark.slow

NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def synapse(tmp_path_factory):
    with Synapse(tmp_path_factory.mktemp("synapse")) as synapse:
        synapse.furniture = asyncio.run(furnish(synapse))
        yield synapse


class TestMatrix(ChannelConformance):
    @pytest.fixture
    async def server(self, synapse):
        async with MatrixServer(synapse, *synapse.furniture) as server:
            yield server


@pytest.fixture
async def ann(synapse):
    """A new person. She knows a new bot, which `ann.serving()` runs with no proxy in between."""
    name, bot = f"ann{next(NUMBERS)}", f"bot{next(NUMBERS)}"
    async with Person(synapse, name, await synapse.register(name)) as ann:
        ann.bot, ann.bot_token = f"@{bot}:localhost", await synapse.register(bot)
        yield ann


@pytest.fixture
def serving(open_app, synapse, ann):
    @contextlib.asynccontextmanager
    async def serving(allow=None):
        options = {"api_url": synapse.url, "allow": [ann.user_id] if allow is None else allow}
        async with open_app(echo) as app, MatrixChannel(app, ann.bot_token, **options):
            yield app

    return serving


async def test_it_joins_when_invited_and_reads_only_what_followed(ann, serving):
    room = await ann.open_room()
    await ann.write(room, "!trust 1440")
    await ann.room_invite(room, ann.bot)
    await ann.write(room, "at once")
    async with serving(allow=[]):
        assert len((await ann.joined_members(room)).members) == 1
    async with serving() as app:
        await ann.hear("heard at once")
        assert await app.grants() == []


async def test_more_than_one_sync_holds_is_read_in_order(ann, serving):
    async with serving():
        room = await ann.open_room(ann.bot)
        await ann.write(room, "hello")
        await ann.hear("heard hello")
    await ann.write(room, "first")
    for _ in range(105):
        await ann.write(room, "beep", msgtype="m.notice")
    await ann.write(room, "last")
    async with serving():
        await ann.hear("heard last")
    heard = [text for text in map(text_of, ann.heard) if text]
    assert heard == ["heard hello", "heard first", "heard last"]


async def test_it_goes_on_through_a_restart_of_the_server(ann, serving, synapse):
    async with serving() as app:
        room = await ann.open_room(ann.bot)
        await ann.write(room, "before")
        await ann.hear("heard before")
        synapse.kill()
        await state_of(app, "reconnecting")
        await app.route(f"matrix:room:{room}", principal="ann").send("meanwhile")
        await asyncio.to_thread(synapse.start)
        await ann.write(room, "after")
        await ann.hear("heard after")
        assert len(await events_of(app, "message")) == 3
    heard = [text for text in map(text_of, ann.heard) if text]
    assert heard == ["heard before", "heard meanwhile", "heard after"]


async def test_a_prompt_is_answered_by_what_it_says_to_type(ann, serving):
    async with serving():
        room = await ann.open_room(ann.bot)
        await ann.write(room, "ask")
        advice = text_of(await ann.hear("asks for approval")).rpartition("or type ")[2]
        await ann.write(room, advice.partition(" or ")[0])
        await ann.hear("decided approved")
    assert advice.startswith("!approve ")


async def test_an_encrypted_message_is_answered_with_what_to_do(ann, serving):
    async with serving() as app:
        room = await ann.open_room(ann.bot)
        secret = {"algorithm": "m.megolm.v1.aes-sha2", "ciphertext": "AwgA", "session_id": "s"}
        await ann.write(room, type="m.room.encrypted", **secret)
        await ann.hear("encryption turned off")
        assert await app.sessions() == []


@pytest.mark.parametrize(
    "content",
    [
        {"m.relates_to": 5, "formatted_body": 5},
        {"m.relates_to": {"m.in_reply_to": {"event_id": "$none"}}},
        {"m.relates_to": {"m.in_reply_to": {"event_id": ".."}}},
        {"m.relates_to": {"m.in_reply_to": {"event_id": "$" + "%" * 30_000}}},
        {"msgtype": "m.image", "url": "mxc://localhost/../../config", "info": []},
        {"msgtype": "m.file", "url": 5, "filename": {}},
    ],
)
async def test_no_content_holds_up_what_follows(ann, serving, content):
    async with serving():
        room = await ann.open_room(ann.bot)
        await ann.write(room, "odd", **content)
        await ann.write(room, "next")
        await ann.hear("heard next")
    assert not any("'content'" in text_of(each) for each in ann.heard)


async def test_the_check_for_mentions_can_fail(ann, synapse):
    """The same words, from a client that does not guard them."""
    async with Person(synapse, ann.bot[1:].partition(":")[0], ann.bot_token) as bot:
        await bot.join(room := await ann.open_room(ann.bot))
        id = await bot.write(room, "hi", **{"m.mentions": {"user_ids": [ann.user_id]}})
        assert await ann.is_highlighted(id)

"""A route's transcript."""

import asyncio

import pytest

from retinue import File, InvalidArgument, Policy, Retention, Undeliverable, agent, conversation
from tests.support import Screen, until

PICTURE = File("dot.png", b"\x89PNG\0\xff", "image/png")
DAY = 86_400
APOLOGY = "Your message could not be handled (exception). It is kept for the operator."


@conversation
async def chat(ctx, turn):
    if turn.text == "fail":
        raise ValueError("a secret")
    if turn.text == "show":
        await ctx.say("**Here**", {"n": 1}, markdown=True, files=[PICTURE])
    if turn.text == "stream":
        while (piece := (await ctx.receive()).payload) is not None:
            ctx.emit(piece)
    return None if turn.text == "quiet" else "long" * 100_000 if turn.text == "long" else "ok"


@agent
async def herald(ctx):
    await ctx.say("news")


def words(lines):
    return [(each.role, each.text) for each in lines]


async def take(lines, count):
    return [await anext(lines) for _ in range(count)]


async def test_it_has_all_that_was_written_and_said_in_order(open_app):
    async with open_app(chat, herald) as app:
        route = app.route("web", principal="ann")
        lines = route.follow()
        await route.ask("show", id="first", attachments=[{"a": 1}])
        await route.send("fail")
        live = await take(lines, 5)
        await route.new()
        await route.ask("quiet")
        await app.run(herald, reply_to="web")
        await route.ask("show", id="first")  # A repeat.
        await app.route("other", principal="ann").ask("hi")
        await route.ask("long")
        live += await take(lines, 4)
    async with open_app(chat, herald) as app:
        route = app.route("web", principal="bob")
        stored = await route.transcript()
        assert stored == live
        assert words(stored) == [
            ("user", "show"),
            ("assistant", "**Here**"),
            ("assistant", "ok"),
            ("user", "fail"),
            ("assistant", APOLOGY),
            ("user", "quiet"),
            ("assistant", "news"),
            ("user", "long"),
            ("assistant", "long" * 100_000),
        ]
        asked, said = stored[:2]
        assert (asked.id, asked.principal, asked.attachments) == ("first", "ann", [{"a": 1}])
        assert (said.markdown, said.files, said.payload) == (True, (PICTURE,), {"n": 1})
        assert [each.reason for each in stored if each.reason] == ["exception"]
        assert await route.transcript(after=said.seq, limit=2) == stored[2:4]
        assert await take(route.follow(after=stored[5].seq), 3) == stored[6:]
        with pytest.raises(InvalidArgument, match="after"):
            route.follow(after=-1)


async def test_readers_take_nothing_from_a_surface_and_a_redelivery_is_no_new_line(open_app):
    async def refuse(item):
        raise Undeliverable("blocked")

    async with open_app(chat) as app:
        route = app.route("web", principal="ann")
        readers = [route.follow() for _ in range(5)]
        await route.send("hi")
        seen = await asyncio.gather(*(take(each, 2) for each in readers))
        assert seen == [await route.transcript()] * 5
        assert (await app.health()).owed == 1
        async with route.surface(refuse):
            letter = await until(app, "dead_letter")
        await app.redeliver(letter.data["id"])
        async with route.surface(screen := Screen()):
            assert (await screen.said()).id == seen[0][1].id
        assert await route.transcript() == seen[0]


async def test_a_reader_that_joins_a_streaming_reply_gets_the_text_so_far(open_app):
    async with open_app(chat) as app:
        route = app.route("web", principal="ann")
        early, whole = route.follow(), route.follow(partial=False)
        await route.send("stream")
        asked, session = await anext(early), app.session(await route.session_id())
        await until(app, "started")
        for piece, text in (("Once", "Once"), (" upon", "Once upon"), ({"discard": 2}, "Once up")):
            await session.send(piece)
            assert (await anext(early)).text == text

        late = route.follow(after=asked.seq)
        draft = await anext(late)
        assert (draft.partial, draft.text, draft.seq) == (True, "Once up", asked.seq)
        assert await route.transcript() == [asked]
        await session.send(None)
        reply = await anext(late)
        assert (reply.partial, reply.text, reply.turn_id) == (False, "ok", draft.turn_id)
        assert await take(whole, 2) == [asked, reply]


async def test_the_draft_of_a_turn_that_is_stopped_ends_with_an_empty_one(open_app):
    async with open_app(chat) as app:
        route = app.route("web", principal="ann")
        await route.send("stream")
        await until(app, "started")
        await app.session(await route.session_id()).send("Once")
        lines = route.follow()
        assert words(await take(lines, 2)) == [("user", "stream"), ("assistant", "Once")]
        await route.stop()
        ended = await anext(lines)
        assert (ended.partial, ended.text) == (True, "")


async def test_a_scheduled_message_and_one_that_steers_are_lines(open_app):
    async with open_app(chat) as app:
        route = app.route("web", principal="ann")
        await route.schedule("tea", "stream", every=DAY)
        await route.trigger("tea")
        await until(app, "started")
        await route.stop()
        await route.send("stream")
        await route.send("faster", busy="steer")
        lines = await route.transcript()
        assert [(x.text, x.schedule_id) for x in lines] == [
            ("stream", "tea"),
            ("stream", None),
            ("faster", None),
        ]


async def test_lines_with_large_attachments_all_come(open_app):
    async with open_app(chat) as app:
        route = app.route("web", principal="ann")
        for letter in "abc":
            await route.ask("quiet", attachments=[letter * 5_000_000])
        for lines in (await route.transcript(), await take(route.follow(), 3)):
            assert [each.attachments[0][-1] for each in lines] == ["a", "b", "c"]


async def test_retention_prunes_old_lines_but_not_output_that_is_still_owed(open_app, clock):
    async with open_app(chat, policy=Policy(retention=Retention(finished=DAY))) as app:
        route = app.route("web", principal="ann")
        await route.ask("long")
        await route.ask("show")
        clock.skip(2 * DAY)
        await route.ask("long")
        await app.prune()
        assert words(await route.transcript()) == [
            ("assistant", "**Here**"),
            ("user", "long"),
            ("assistant", "long" * 100_000),
        ]

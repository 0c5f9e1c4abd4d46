"""The tests that every channel must pass."""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from loguru import logger

from retinue.model.errors import RetryAfter, StartFailed
from retinue.model.items import PromptClosed
from retinue.testing._chat_scene import Scene, events_of, next_event, paragraphs, state_once
from retinue.testing._chat_server import ChatFault, ChatServer
from retinue.testing._rich_conformance import RichConformance


class ChannelConformance(RichConformance):
    """The suite for a channel. Subclass it as `Test...`, with a fixture `server`: a `ChatServer`.

    It needs pytest and pytest-asyncio, and runs inline on a SQLite store.
    """

    pytestmark = pytest.mark.asyncio

    @pytest.fixture(name="scene")
    def _scene(self, server: ChatServer, tmp_path: Path) -> Iterator[Scene]:
        """Every test also checks that the token reaches no log, store or chat."""
        scene = Scene(server, tmp_path)
        sink = logger.add(lambda line: scene.logs.append((line.record["level"].name, str(line))))
        yield scene
        logger.remove(sink)
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("store.db*"))
        assert server.token.encode() not in stored
        assert server.token not in repr([scene.logs, server.posted])

    # Who is heard, and where.

    async def test_each_place_has_its_own_route_and_conversation(self, scene: Scene) -> None:
        server = scene.server
        places = [each for each in (scene.dm, server.group, server.thread) if each]
        async with scene.serving():
            ids, routes, _ = zip(*[await scene.who(each) for each in places], strict=True)
            assert list(routes) == [server.route(each) for each in places]
            assert len(set(ids)) == len(set(routes)) == len(places)
            assert (await scene.who(server.group))[0] == ids[1]

    async def test_the_principal_is_the_platforms_user_id(self, scene: Scene) -> None:
        async with scene.app() as app, scene.channel(app) as channel:
            for user in (scene.ann, scene.bob):
                assert (await scene.who(scene.server.group, user))[2] == f"{channel.name}:{user}"

    async def test_in_a_group_it_hears_only_people_who_address_it(self, scene: Scene) -> None:
        server = scene.server
        async with scene.serving([server.group.chat]) as app:
            await server.write(scene.ann, server.group, "chatter", addressed=False)
            await server.write(scene.bob, server.group, "beep", bot=True)
            await scene.who(server.group)
            assert len(await events_of(app, "message")) == len(server.posted) == 1

    async def test_a_stranger_starts_no_turn_and_the_log_gives_their_id(self, scene: Scene) -> None:
        server = scene.server
        async with scene.serving() as app:
            for text in ("hello", "/new"):
                await server.write(scene.eve, server.direct(scene.eve), text)
            await server.write(scene.eve, server.group, "hello")
            await scene.who()
            assert len(await app.sessions()) == len(server.posted) == 1
        assert sum(scene.eve in each for each in scene.logged("WARNING")) == 2

    async def test_a_listed_chat_serves_anyone_in_it_and_in_its_threads(self, scene: Scene) -> None:
        server = scene.server
        async with scene.serving([server.group.chat]) as app:
            await server.write(scene.eve, server.direct(scene.eve), "hello")
            await scene.who(server.thread or server.group, scene.eve)
            assert len(await app.sessions()) == 1

    async def test_an_attachment_arrives_as_a_reference(self, scene: Scene) -> None:
        async with scene.serving():
            await scene.server.write(scene.ann, scene.dm, "files", file="plan.pdf")
            (reference,) = json.loads((await scene.server.message("files ")).text[6:])
            assert reference["name"] == "plan.pdf"
            assert reference["id"]

    async def test_a_slash_command_works_as_in_the_terminal(self, scene: Scene) -> None:
        server = scene.server
        async with scene.serving():
            first = (await scene.who(server.group))[0]
            await server.command(scene.ann, server.group, "/new")
            assert (await server.message("Started a new conversation")).place == server.group
            assert (await scene.who(server.group))[0] != first
            await server.command(scene.ann, server.group, f"/resume {first}")
            await server.message("Resumed")
            assert (await scene.who(server.group))[0] == first

    async def test_it_shows_that_a_turn_is_running(self, scene: Scene) -> None:
        place = scene.server.thread or scene.dm
        async with scene.serving():
            await scene.write("hold", place)
            assert await scene.server.until(lambda: scene.server.typing) == {place}

    async def test_a_conversation_from_elsewhere_goes_on_here(self, scene: Scene) -> None:
        async with scene.serving() as app:
            route = app.route("web:ann", principal="ann")
            await route.ask("hello")
            id = await route.move_to(scene.server.route(scene.dm))
            assert (await scene.who())[0] == id

    # Updates count once.

    async def test_an_update_is_acknowledged_only_once_it_is_stored(self, scene: Scene) -> None:
        if not scene.server.redelivers:
            pytest.skip("The platform has no acknowledgement.")
        arrived = asyncio.Event()

        async def stall(*arguments: Any, **options: Any) -> None:
            arrived.set()
            await asyncio.Event().wait()

        async with scene.app() as app:
            channel = scene.channel(app)
            channel.receive = stall  # type: ignore[method-assign]
            async with channel:
                update = await scene.write("precious")
                await arrived.wait()
                await channel.send(scene.server.route(scene.dm), "a round trip", (), "k" * 16)
        assert update not in scene.server.acknowledged
        async with scene.serving():
            await scene.server.message("precious")
            await scene.server.until(lambda: update in scene.server.acknowledged)

    async def test_a_repeated_update_counts_once_across_a_restart(self, scene: Scene) -> None:
        async with scene.serving():
            updates = [await scene.write("/new"), await scene.write("once")]
            await scene.server.repeat(updates[1])
            holder = (await scene.who())[0]
        async with scene.serving():
            for update in updates:
                await scene.server.repeat(update)
            assert (await scene.who())[0] == holder
        assert len(scene.texts) == 4

    async def test_a_repeated_approve_does_not_answer_a_later_prompt(self, scene: Scene) -> None:
        async with scene.serving() as app:
            update = await scene.write("/approve")
            await scene.server.message("No prompt is open")
            await scene.prompt("ask everything")
            await scene.server.repeat(update)
            await scene.write("/help")
            await scene.server.message("list the commands")
            assert len(await app.prompts()) == 1

    # Output.

    async def test_a_result_goes_to_the_place_that_commissioned_it(self, scene: Scene) -> None:
        place = scene.server.thread or scene.server.group
        async with scene.serving():
            child = await scene.delegate("delegate", place)
        async with scene.serving() as app:
            await scene.who(scene.dm)
            await app.session(child).send("found")
            assert (await scene.server.message("result found")).place == place

    async def test_text_stays_text_and_mentions_nobody(self, scene: Scene) -> None:
        text = f"{scene.server.markup} a_b *c <d> &amp; \\e `f"
        async with scene.serving():
            await scene.write(text)
            await scene.who()
            prompt = await scene.prompt(f"ask {text}")
        assert scene.texts[0] == text
        assert json.dumps(text, ensure_ascii=False) in prompt.text
        assert not any(each.mentions for each in scene.server.posted)

    @pytest.mark.parametrize("unit", ["x", "\U0001f9a6", "<&*", "word "])
    async def test_a_long_reply_is_split_at_the_limit(self, scene: Scene, unit: str) -> None:
        async with scene.app() as app, scene.channel(app) as channel:
            text = unit * (channel.max_length * 5 // 2 // channel.length(unit)) + "END"
            await app.route(scene.server.route(scene.dm), principal="ann").send(text)
            await scene.server.message("END")
        assert "".join(scene.texts).replace(" ", "") == text.replace(" ", "")
        assert len(scene.texts) == 3
        assert unit != "word " or set(" ".join(scene.texts).split()) == {"word", "END"}

    async def test_a_long_reply_goes_on_from_the_part_that_failed(self, scene: Scene) -> None:
        scene.server.faults += [None, None, ChatFault("outage")]
        async with scene.app() as app, scene.channel(app) as channel:
            parts = paragraphs(channel, 4)
            await app.route(scene.server.route(scene.dm), principal="ann").send("\n\n".join(parts))
            await next_event(app, "delivered")
            assert [each.reason for each in await events_of(app, "delivery_retry")] == [
                "show_failed"
            ]
        assert [each.strip() for each in scene.texts] == parts

    async def test_a_long_reply_goes_on_after_a_restart(self, scene: Scene) -> None:
        scene.server.faults += [None, None, ChatFault("blocked")]
        async with scene.app() as app, scene.channel(app) as channel:
            parts = paragraphs(channel, 4)
            await app.route(scene.server.route(scene.dm), principal="ann").send("\n\n".join(parts))
            letter = await next_event(app, "dead_letter")
        async with scene.serving() as app:
            await app.redeliver(letter.data["id"])
            await next_event(app, "delivered")
        assert [each.strip() for each in scene.texts] == parts

    async def test_a_message_whose_reply_was_lost_is_posted_once(self, scene: Scene) -> None:
        if not scene.server.has_keys:
            pytest.skip("The platform has no idempotency key.")
        scene.server.faults.append(ChatFault("lost_reply"))
        async with scene.serving() as app:
            await scene.write("once")
            await next_event(app, "delivered")
        assert scene.texts == ["once"]

    async def test_a_rate_limit_becomes_retry_after_with_its_delay(self, scene: Scene) -> None:
        scene.server.faults += [ChatFault("rate_limit", 7), ChatFault("rate_limit", 1)]
        async with scene.app() as app, scene.channel(app) as channel:
            with pytest.raises(RetryAfter) as raised:
                await channel.send(scene.server.route(scene.dm), "early", (), "k" * 16)
            assert raised.value.seconds == 7
            await scene.write("patient")
            await next_event(app, "delivered")
            assert [each.reason for each in await events_of(app, "delivery_retry")] == [
                "retry_after"
            ]
        assert scene.texts == ["patient"]

    async def test_a_blocked_message_is_a_dead_letter_at_once(self, scene: Scene) -> None:
        scene.server.faults.append(ChatFault("blocked"))
        async with scene.serving() as app:
            await scene.write("unwanted")
            await scene.who()
            (letter,) = await app.dead_letters()
            assert (letter.reason, letter.text) == ("undeliverable", "unwanted")
            assert await events_of(app, "delivery_retry") == []

    # Prompts.

    @pytest.mark.parametrize(
        ("label", "reason", "closing"),
        [("Approve", "approved", "Approved by"), ("Deny", "declined", "Denied by")],
    )
    async def test_a_press_decides_the_gate_and_the_message_is_edited(
        self, scene: Scene, label: str, reason: str, closing: str
    ) -> None:
        place = scene.server.thread or scene.dm
        async with scene.serving():
            prompt = await scene.prompt("ask /tmp/x", place)
            asked, data = prompt.text, prompt.buttons[label]
            assert (list(prompt.buttons), prompt.place) == (["Approve", "Deny"], place)
            assert 'delete "/tmp/x"' in asked
            await scene.server.press(scene.ann, prompt, data)
            await scene.server.message(f"decided {reason}")
            assert (await scene.closed(prompt)).startswith(f"{asked}\n\n{closing}")
            assert "already" in await scene.server.press(scene.ann, prompt, data)

    async def test_a_press_by_anyone_else_changes_nothing_and_says_so(self, scene: Scene) -> None:
        async with scene.serving() as app:
            prompt = await scene.prompt("ask it", scene.server.group)
            data = prompt.buttons["Approve"]
            assert "may not" in await scene.server.press(scene.bob, prompt, data)
            assert "does not serve you" in await scene.server.press(scene.eve, prompt, data)
            assert len(await app.prompts()) == len(scene.with_buttons) == 1

    async def test_buttons_work_after_a_restart(self, scene: Scene) -> None:
        async with scene.serving():
            prompt = await scene.prompt("ask it")
        async with scene.serving():
            await scene.server.press(scene.ann, prompt, prompt.buttons["Approve"])
            await scene.server.message("decided approved")
            assert "Approved" in await scene.closed(prompt)
        assert len(scene.texts) == 2

    async def test_a_prompt_decided_while_the_channel_was_away_is_edited(
        self, scene: Scene
    ) -> None:
        async with scene.serving():
            prompt = await scene.prompt("ask it")
        shown: asyncio.Queue[Any] = asyncio.Queue()
        async with scene.app() as app, app.surface(shown.put):
            await app.answer((await shown.get()).id, False)
            while not isinstance(await shown.get(), PromptClosed):
                pass
        async with scene.serving():
            assert "Denied" in await scene.closed(prompt)

    async def test_a_prompt_that_expires_is_edited(self, scene: Scene) -> None:
        async with scene.serving():
            await scene.write("hurry up")
            assert not (await scene.server.message("Expired")).buttons

    async def test_a_long_detail_is_shown_whole_above_the_buttons(self, scene: Scene) -> None:
        scene.server.faults += [None, ChatFault("outage")]
        async with scene.app() as app, scene.channel(app) as channel:
            detail = "rm  <x>_y " * (channel.max_length // 4) + "END"
            await app.route(scene.server.route(scene.dm), principal="ann").send(f"ask {detail}")
            last = await scene.server.message("END")
            assert scene.with_buttons == [last] != scene.server.posted
            assert "".join(scene.texts).replace("\u2026", "").endswith(f'delete "{detail}"')
            await app.answer((await app.prompts())[0].id, True)
            assert 'END"\n\nApproved' in await scene.closed(last)

    async def test_a_detail_too_long_to_show_says_so_and_offers_no_approve(
        self, scene: Scene
    ) -> None:
        async with scene.serving() as app:
            route = app.route(scene.server.route(scene.dm), principal="ann")
            await route.send("ask " + "x" * 1_000_000)
            assert list((await scene.server.message("too long to show")).buttons) == ["Deny"]

    # The connection.

    async def test_it_reconnects_and_output_waits_meanwhile(self, scene: Scene) -> None:
        async with scene.serving() as app:
            assert (await state_once(app, "connected")).detail is None
            scene.server.is_down = True
            await scene.server.drop()
            assert (await state_once(app, "reconnecting")).detail
            await app.route(scene.server.route(scene.dm), principal="ann").send("meanwhile")
            await next_event(app, "said")
            scene.server.is_down = False
            await scene.server.message("meanwhile")
            await scene.who()
            assert await events_of(app, "delivery_retry") == []
        assert len(scene.logged("WARNING")) == 1

    async def test_a_wrong_token_is_one_clear_error(self, scene: Scene) -> None:
        scene.server.is_revoked = True
        async with scene.app() as app:
            with pytest.raises(StartFailed, match="token"):
                async with scene.channel(app):
                    pass
            assert (await app.health()).channels == []
        assert scene.logged("ERROR") + scene.logged("WARNING") == []

    async def test_a_revoked_token_shows_in_health_and_loses_no_output(self, scene: Scene) -> None:
        async with scene.serving() as app:
            scene.server.is_revoked = True
            await app.route(scene.server.route(scene.dm), principal="ann").send("kept")
            assert "token" in str((await state_once(app, "failed")).detail)
        assert len(scene.logged("ERROR")) == 1
        scene.server.is_revoked = False
        async with scene.serving():
            await scene.server.message("kept")

    # Four incidents that must be impossible.

    async def test_a_childs_background_command_moves_no_route(self, scene: Scene) -> None:
        async with scene.serving() as app:
            before = await scene.who()
            await scene.write(f"build {scene.folder / 'built'}")
            await scene.server.message("result building")
            child = await scene.delegate("delegate")
            (scene.folder / "built").touch()
            await scene.server.message("notice 0")
            await app.session(child).send("papers")
            await scene.server.message("result papers")
            assert await scene.who() == before
            assert {each.place for each in scene.server.posted} == {scene.dm}
            assert len(await events_of(app, "route_bound")) == 1

    async def test_nothing_binds_a_grandchild_after_a_compaction_and_a_restart(
        self, scene: Scene
    ) -> None:
        async with scene.serving():
            before = await scene.who()
            grandchild = await scene.delegate("nest")
        async with scene.serving() as app:
            await scene.server.command(scene.ann, scene.dm, f"/resume {grandchild}")
            await scene.server.message(f"Resume {before[0]} instead")
            assert await scene.who() == before
            await app.session(grandchild).send("found")
            await scene.server.message("result found")

    async def test_a_steer_after_the_last_boundary_comes_back(self, scene: Scene) -> None:
        async with scene.serving() as app:
            child = await scene.delegate("delegate")
            await scene.server.command(scene.ann, scene.dm, f"/steer {child} make it shorter")
            await scene.server.message("Steer queued")
            await app.session(child).send("draft")
            await scene.server.message("result draft, missed ['make it shorter']")

    async def test_a_gated_spawn_that_nobody_can_be_asked_about_is_refused(
        self, scene: Scene
    ) -> None:
        scene.server.faults.append(ChatFault("blocked"))
        async with scene.serving():
            await scene.write("deploy")
            told = (await scene.server.message("deploy no_approval_surface")).text
            assert not any(way in told for way in ("auto", "trust", "grant"))

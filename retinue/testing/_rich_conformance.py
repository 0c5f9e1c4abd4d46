"""The part of `ChannelConformance` on Markdown, files, drafts, and what people send beside text."""

import base64
import json
from collections.abc import Awaitable, Callable
from typing import Any

import pytest

from retinue.channels import RichChannel
from retinue.client.app import Retinue
from retinue.model.items import File
from retinue.testing._chat_agents import file_of
from retinue.testing._chat_scene import Scene, events_of, next_event
from retinue.testing._chat_server import ChatFault, Place

_LINK = "https://example.test/a_(b)?c=1&d=2"
_CODE = "if a < b:\n    print('*@all* &amp; `x`')"
_MARKDOWN = (
    f"# Plan\n\nA **bold** step, and [a link]({_LINK}).\n\n- one\n- two\n\n```python\n{_CODE}\n```"
)


def _needs_rich(scene: Scene) -> None:
    if not scene.server.is_rich:
        pytest.skip("The channel is no RichChannel.")


async def _if_it_can(action: Awaitable[None]) -> None:
    try:
        await action
    except NotImplementedError:
        pytest.skip("The platform has no such thing.")


async def _order(scene: Scene, app: Retinue, text: str, place: Place | None = None) -> None:
    """Past the platform, which would not take a long message from a person."""
    await app.route(scene.server.route(place or scene.dm), principal="ann").send(text)


async def _streaming(scene: Scene, app: Retinue) -> Callable[[str, Any], Awaitable[object]]:
    """Begin a turn, and return a function that tells it what to do next."""
    await _order(scene, app, "stream")
    return await _controls(scene, app)


async def _controls(scene: Scene, app: Retinue) -> Callable[[str, Any], Awaitable[object]]:
    id = await app.route(scene.server.route(scene.dm), principal="ann").session_id()
    return lambda verb, value: app.session(id or "").send([verb, value])


class RichConformance:
    """Each test is skipped if the channel or its platform lacks what it is about."""

    # Markdown.

    async def test_markdown_is_shown_without_its_signs(self, scene: Scene) -> None:
        async with scene.serving() as app:
            await _order(scene, app, f"mark {_MARKDOWN}")
            message = await scene.server.message("Plan")
        assert "A bold step, and a link" in message.text
        assert "\u2022 one\n\u2022 two" in message.text
        assert not message.mentions
        if scene.server.is_rich:
            assert _CODE in message.text
            (link,) = [address for style, address in message.styles if style == "link"]
            assert link.replace("%28", "(").replace("%29", ")") == _LINK
            assert {("bold", "Plan"), ("bold", "bold"), ("pre", _CODE)} <= set(message.styles)
        else:
            assert _LINK in message.text

    async def test_markdown_mentions_nobody(self, scene: Scene) -> None:
        raw = scene.server.markup
        escaped = "".join(each if each.isalnum() else f"&#{ord(each)};" for each in raw)
        forms = [
            raw,
            escaped,
            f"**{escaped}**",
            f"`{raw}`",
            f"> {escaped}",
            f"```quote\n{raw}\n```",
        ]
        async with scene.serving() as app:
            await _order(scene, app, "mark " + "\n\n".join([*forms, f"[{escaped}]({_LINK}) END"]))
            await scene.server.message("END")
        assert not any(each.mentions for each in scene.server.posted)

    async def test_a_split_breaks_no_code_block_and_no_link(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.app() as app, scene.channel(app) as channel:
            lines = [
                f"line {number:05} of a long listing" for number in range(channel.max_length // 20)
            ]
            short, long = "\n".join(lines[: len(lines) // 4]), "\n".join(lines)
            links = " ".join(["[a few words](https://example.test/x)"] * (len(lines) * 2))
            filler = "word " * (channel.max_length * 3 // 20)
            await _order(scene, app, f"mark {filler}\n\n```\n{short}\n```\n\n```\n{long}\n```")
            await _order(scene, app, f"mark {links} END")
            await scene.server.message("END")
        styles = [each for message in scene.server.posted for each in message.styles]
        first, *rest = [code for style, code in styles if style == "pre"]
        assert (first, "\n".join(rest)) == (short, long)
        assert len(rest) > 1
        assert styles.count(("link", "https://example.test/x")) == len(lines) * 2
        assert sum(each.count("a few words") for each in scene.texts) == len(lines) * 2

    async def test_plain_text_goes_if_the_markup_is_rejected(self, scene: Scene) -> None:
        _needs_rich(scene)
        scene.server.rejects_markup = True
        async with scene.serving() as app:
            await _order(scene, app, "mark A **bold** step.")
            await next_event(app, "delivered")
        assert scene.texts == ["A bold step."]

    # Files.

    async def test_an_attachment_arrives_with_its_content(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.serving():
            await scene.server.write(scene.ann, scene.dm, "files", file="plan.pdf")
            (attachment,) = json.loads((await scene.server.message("files ")).text[6:])
        assert base64.b64decode(attachment["content"]) == scene.server.attached
        assert attachment["size"] == len(scene.server.attached)

    async def test_an_attachment_past_the_limit_is_named_and_the_message_arrives(
        self, scene: Scene
    ) -> None:
        _needs_rich(scene)
        scene.server.attached = bytes(10_000_001)
        async with scene.serving():
            await scene.server.write(scene.ann, scene.dm, "files", file="huge.pdf")
            (attachment,) = json.loads((await scene.server.message("files ")).text[6:])
        assert "content" not in attachment
        assert scene.texts[:-1] == ["'huge.pdf' was not read: a message may bring up to 10 MB."]

    async def test_files_go_on_from_the_one_that_failed_after_a_restart(self, scene: Scene) -> None:
        _needs_rich(scene)
        place = scene.server.thread or scene.dm
        scene.server.faults += [None, None, ChatFault("rate_limit", 1)]
        async with scene.app() as app, scene.channel(app):
            await _order(scene, app, "send 5 70000", place)
            await next_event(app, "delivery_retry")
        async with scene.serving() as app:
            await next_event(app, "delivered")
        text, *files = scene.server.posted
        assert text.text == "Here."
        assert [each.file for each in files] == [file_of(5), file_of(70_000)]
        assert {each.place for each in files} == {place}

    async def test_a_file_that_cannot_be_sent_is_named_and_kept(self, scene: Scene) -> None:
        async with scene.app() as app, scene.channel(app) as channel:
            if isinstance(channel, RichChannel):
                channel.max_file_bytes = 10  # type: ignore[misc]
            await _order(scene, app, "send 11 5")
            letter = await next_event(app, "dead_letter")
            assert "could not be sent" in scene.texts[-1]
            if scene.server.is_rich:
                del channel.max_file_bytes  # type: ignore[attr-defined]
                await app.redeliver(letter.data["id"])
                await next_event(app, "delivered")
        sent: list[File] = [each.file for each in scene.server.posted if each.file]
        assert sent == [file_of(5), file_of(11)] * scene.server.is_rich
        assert scene.texts.count("Here.") == 1

    # Drafts.

    async def test_a_reply_grows_and_ends_as_what_was_committed(self, scene: Scene) -> None:
        _needs_rich(scene)
        reply = f"Once, {scene.server.markup} *as it is*"
        async with scene.serving() as app:
            tell = await _streaming(scene, app)
            await tell("emit", "Once upon")
            draft = await scene.server.message("Once upon")
            deltas = [" a tome", {"discard": 4}, *"time, there was"]
            for delta in deltas:
                await tell("emit", delta)
            assert await scene.server.message("Once upon a time, there was") is draft
            await tell("reply", reply)
            await next_event(app, "delivered")
        assert (scene.texts, draft.mentions) == ([reply], False)
        assert draft.edits < len(deltas)

    async def test_a_draft_is_taken_over_after_a_restart(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.serving() as app:
            tell = await _streaming(scene, app)
            await tell("emit", "Half")
            await scene.server.message("Half")
            await tell("emit", " of it")  # Once this shows, the draft has surely been noted.
            await scene.server.message("Half of it")
        async with scene.serving() as app:
            await (await _controls(scene, app))("mark", "**All** of it")
            await next_event(app, "delivered")
        assert [(x.text, x.styles) for x in scene.server.posted] == [
            ("All of it", [("bold", "All")])
        ]

    async def test_a_draft_with_no_reply_is_taken_down(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.serving() as app:
            await (await _streaming(scene, app))("emit", "Half")
            draft = await scene.server.message("Half")
            await app.route(scene.server.route(scene.dm), principal="ann").stop()
            await scene.server.until(lambda: draft.is_deleted)

    async def test_a_reply_comes_below_a_prompt_that_interrupted_its_draft(
        self, scene: Scene
    ) -> None:
        _needs_rich(scene)
        async with scene.serving() as app:
            tell = await _streaming(scene, app)
            await tell("emit", "Let me see")
            await scene.server.message("Let me see")
            await tell("ask", "it")
            await next_event(app, "prompt_shown")
            await app.answer((await app.prompts())[0].id, True)
            await tell("reply", "Done")
            await scene.server.message("Done")
        prompt, reply = scene.visible
        assert ("asks for approval" in prompt.text, reply.text) == (True, "Done")

    # What people send beside their own text.

    async def test_a_forwarded_command_is_only_a_message(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.serving() as app:
            await _if_it_can(scene.server.forward(scene.ann, scene.dm, "/trust 1440"))
            heard = (await scene.server.message("1440")).text
            assert await app.grants() == []
        assert "Forwarded" in heard and "/trust 1440" in heard

    async def test_a_reply_brings_the_text_that_it_replies_to(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.serving():
            await scene.write("Paris or Oslo?")
            earlier = await scene.server.message("Paris or Oslo?")
            await _if_it_can(scene.server.reply(scene.ann, earlier, "The first"))
            heard = (await scene.server.message("The first")).text
            await scene.server.reply(scene.ann, earlier, "/new")
            await scene.server.message("Started a new conversation")
        assert heard.startswith("The first") and "Paris or Oslo?" in heard

    async def test_what_cannot_be_passed_on_gets_a_reply(self, scene: Scene) -> None:
        _needs_rich(scene)
        async with scene.serving() as app:
            await _if_it_can(scene.server.write_unreadable(scene.ann, scene.dm))
            await scene.server.message("cannot read")
            assert await app.sessions() == []

    async def test_what_was_written_meanwhile_is_handled_once_and_in_order(
        self, scene: Scene
    ) -> None:
        _needs_rich(scene)
        server, place = scene.server, scene.server.thread or scene.server.group
        async with scene.serving():
            await scene.who()
            await scene.who(place)
        before = len(server.posted)
        for text in ("first", "second"):
            await _if_it_can(server.write_while_away(scene.ann, scene.dm, text))
        await server.write_while_away(scene.ann, place, "elsewhere")
        await server.write_while_away(scene.eve, place, "stranger")
        async with scene.serving():
            await scene.write("third")
            await server.message("third")
            assert (await server.message("elsewhere")).place == place
        async with scene.serving() as app:
            await scene.who()
            assert len(await events_of(app, "message")) == 7
        heard = [each.text for each in server.posted[before:-1] if each.place == scene.dm]
        assert heard == ["first", "second", "third"]

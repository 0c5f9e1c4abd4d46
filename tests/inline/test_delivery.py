"""The supervisor retries until a surface acknowledges, or keeps a dead letter."""

import asyncio
import contextlib
import time

import pytest

from retinue import (
    Delivery,
    Limits,
    NotFound,
    Policy,
    Prompt,
    Retry,
    RetryAfter,
    Said,
    SessionFailed,
    Undeliverable,
    agent,
    conversation,
)
from retinue.channels import Channel
from retinue.protocol.link import Unreachable
from retinue.runtimes import inline
from tests.support import Screen, events_of, until


def retrying(attempts=3, timeout=30):
    retry = Retry(attempts=attempts, initial=0.001)
    return Policy(delivery=Delivery(to_surface=retry, timeout=timeout))


@agent
async def speaker(ctx, lines: list[str]) -> None:
    for line in lines:
        await ctx.say(line, payload={"line": line})


async def test_output_keeps_its_order_through_failures_and_a_repeat_has_the_same_id(open_app):
    tries, screen = [], Screen()

    async def flaky(item):
        tries.append(item)
        if len(tries) % 3:
            raise ConnectionError
        await screen(item)

    async with open_app(speaker, policy=retrying()) as app, app.surface(flaky):
        await app.run(speaker, ["a", "b", "c"], id="job")
        await until(app, "delivered", count=3)
        assert screen.texts == ["a", "b", "c"]
        assert tries == [item for item in screen.items for _ in range(3)]
        assert (tries[0].route, tries[0].payload) == ("run:job", {"line": "a"})


async def test_a_stuck_route_delays_neither_another_route_nor_its_own_prompts(open_app):
    screen, unstuck = Screen(), asyncio.Event()

    async def show(item):
        if isinstance(item, Said) and item.route == "stuck":
            await unstuck.wait()
        await screen(item)

    @agent
    async def asker(ctx) -> bool:
        await ctx.say("stuck behind")
        return bool(await ctx.approve("go"))

    async with open_app(speaker, asker) as app, app.surface(show):
        await app.start(asker, reply_to="stuck")
        assert (await screen.prompt()).route == "stuck"
        await app.run(speaker, ["free"], reply_to="other")
        assert (await screen.said()).text == "free"
        unstuck.set()
        assert (await screen.said()).text == "stuck behind"


async def test_with_no_surface_output_waits_and_uses_no_attempt(open_app):
    async def hang(item):
        hanging.set()
        await asyncio.Event().wait()

    hanging = asyncio.Event()
    async with open_app(speaker, policy=retrying(attempts=1)) as app:
        await app.run(speaker, ["kept"])
        async with app.surface(hang):  # A surface that leaves is no failure either.
            await hanging.wait()
        assert (await app.health()).owed == 1
    async with open_app(speaker, policy=retrying(attempts=1)) as app:
        async with app.surface(screen := Screen()):
            assert (await screen.said()).text == "kept"
        assert (await app.health()).owed == 0
        assert await app.dead_letters() == []


async def test_output_goes_to_the_most_specific_surface_alone(open_app):
    screens = {glob: Screen() for glob in ("chat:1", "chat:*", "*")}
    async with (
        open_app(speaker) as app,
        app.surface(screens["chat:1"], routes="chat:1"),
        app.surface(screens["*"]),
        app.surface(screens["chat:*"], routes="chat:*"),
    ):
        for key in ("chat:1", "chat:2", "mail:1"):
            await app.run(speaker, [key], reply_to=key)
        await until(app, "delivered", count=3)
    shown = {glob: screen.texts for glob, screen in screens.items()}
    assert shown == {"chat:1": ["chat:1"], "chat:*": ["chat:2"], "*": ["mail:1"]}


async def test_retry_after_is_honoured_across_a_restart_and_uses_no_attempt(open_app):
    async def throttled(item):
        raise RetryAfter(0.5)

    async with open_app(speaker, policy=retrying(attempts=1)) as app, app.surface(throttled):
        await app.run(speaker, ["later"])
        refused = await until(app, "delivery_retry")
    async with open_app(speaker) as app, app.surface(screen := Screen()):
        assert (await screen.said()).text == "later"
        assert time.time() >= refused.time + 0.5


async def test_undeliverable_is_a_dead_letter_at_once_and_the_next_item_goes_out(open_app):
    screen, blocked, tries = Screen(), {"first"}, []

    async def show(item):
        tries.append(item)
        if item.text in blocked:
            raise Undeliverable("the bot was blocked")
        await screen(item)

    async with open_app(speaker) as app, app.surface(show):
        await app.run(speaker, ["first", "second"])
        assert (await screen.said()).text == "second"
        assert len(tries) == 2
        [letter] = await app.dead_letters()
        assert (letter.text, letter.payload) == ("first", {"line": "first"})
        assert letter.reason == "undeliverable"
        assert "the bot was blocked" in letter.data["error"]
        blocked.clear()
        await app.redeliver(letter.id)
        assert await screen.said() == tries[0]
        with pytest.raises(NotFound):
            await app.redeliver(letter.id)


async def test_a_show_that_hangs_is_a_failed_attempt_until_the_attempts_run_out(open_app):
    tries = []

    async def hang(item):
        tries.append(item)
        await asyncio.Event().wait()

    async with open_app(speaker, policy=retrying(timeout=0.02)) as app, app.surface(hang):
        await app.run(speaker, ["never"])
        assert (await until(app, "dead_letter")).reason == "delivery_failed"
        assert len(tries) == 3


async def test_an_acknowledgement_that_is_lost_shows_nothing_twice(open_app, monkeypatch):
    call, lost = inline._Port.call, []

    async def lossy(port, request):
        if "Shown(" in repr(request) and len(lost) < 3:
            lost.append(await call(port, request) if lost else None)
            raise Unreachable
        return await call(port, request)

    monkeypatch.setattr(inline._Port, "call", lossy)
    async with open_app(speaker) as app, app.surface(screen := Screen()):
        await app.run(speaker, ["a", "b"])
        await until(app, "delivered", count=2)
        assert (len(lost), screen.texts) == (3, ["a", "b"])
        assert len(await events_of(app, "delivered")) == 2


async def test_a_route_that_nobody_reads_refuses_more_output(open_app):
    async with open_app(speaker, policy=Policy(limits=Limits(max_mailbox=2))) as app:
        with pytest.raises(SessionFailed, match="Attach a surface"):
            await app.run(speaker, ["a", "b", "c"])
        assert (await app.health()).owed == 2


async def test_a_surface_that_does_not_approve_gets_output_and_no_prompt(open_app):
    @agent
    async def asker(ctx) -> None:
        await ctx.approve("go", timeout=0.05)
        await ctx.say("after")

    async with open_app(asker) as app, app.surface(screen := Screen(), approves=False):
        await app.run(asker)
        await screen.said()
        assert not any(isinstance(item, Prompt) for item in screen.items)


async def test_a_show_that_ignores_its_timeout_is_a_failed_attempt_all_the_same(open_app):
    may_end = asyncio.Event()

    async def stubborn(item):
        with contextlib.suppress(asyncio.CancelledError):
            await may_end.wait()
        await may_end.wait()

    policy = retrying(attempts=1, timeout=0.01)
    async with open_app(speaker, policy=policy) as app, app.surface(stubborn):
        await app.run(speaker, ["never"])
        assert (await until(app, "dead_letter")).reason == "delivery_failed"
        may_end.set()


class SlowChannel(Channel):
    """Each message takes 20 s, by the supervisor's clock and by the client's."""

    name, max_length = "slow", 400

    def __init__(self, app, monkeypatch):
        super().__init__(app, allow=["ann"])
        self.app, self.keys, self.has_ended = app, [], asyncio.Event()
        loop = asyncio.get_running_loop()
        real = loop.time
        monkeypatch.setattr(loop, "time", lambda: real() + 20 * len(self.keys))

    async def listen(self):
        self.connected()
        await asyncio.Event().wait()

    async def send(self, route, text, buttons, key):
        self.keys.append(key)
        await self.app.advance(20)
        if buttons or text.endswith("END"):
            self.has_ended.set()
        return key

    async def edit(self, route, message_id, text):
        pass


@pytest.mark.parametrize("item", ["output", "prompt"])
async def test_the_timeout_starts_anew_with_each_message_of_a_long_item(
    retinue_app, monkeypatch, item
):
    text = "word " * 200 + "END"

    @conversation
    async def chat(ctx, turn):
        if item == "prompt":
            await ctx.approve("go", detail=text, unattended="refuse")
        return text

    app = await retinue_app([chat], surface=False, policy=retrying(attempts=1, timeout=30))
    async with SlowChannel(app, monkeypatch) as channel:
        await app.route("slow:1", principal="ann").send("go")
        await channel.has_ended.wait()
        await app.settle()
        assert len(channel.keys) == len(set(channel.keys)) > 2
        assert await app.dead_letters() == await events_of(app, "gate_rejected") == []

"""What the tests of a channel share: a store, a server, and ways to wait."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path

from retinue.channels import Channel
from retinue.client.app import Retinue
from retinue.model.records import ChannelHealth, Event, Health
from retinue.policies import Approvals, Policy
from retinue.testing._chat_agents import AGENTS
from retinue.testing._chat_server import PATIENCE_S, ChatServer, Place, Posted

_POLICY = Policy(surface_child_notices=True, approvals=Approvals(reconnect_grace=0))


class Scene:
    """A store, a server, and its people: Ann and Bob are served, and Eve is not."""

    def __init__(self, server: ChatServer, folder: Path) -> None:
        self.server = server
        self.folder = folder
        self.ann, self.bob, self.eve = server.users
        self.dm = server.direct(self.ann)
        self.logs: list[tuple[str, str]] = []
        self._marks = itertools.count()

    @contextlib.asynccontextmanager
    async def app(self) -> AsyncIterator[Retinue]:
        store = self.folder / "store.db"
        async with Retinue(AGENTS, store=store, runtime="inline", policy=_POLICY) as app:
            self._app = app
            yield app
            assert await app.check() == []

    def channel(self, app: Retinue, allow: Sequence[str] | None = None) -> Channel:
        return self.server.channel(app, [self.ann, self.bob] if allow is None else allow)

    @contextlib.asynccontextmanager
    async def serving(self, allow: Sequence[str] | None = None) -> AsyncIterator[Retinue]:
        async with self.app() as app, self.channel(app, allow):
            yield app
            await health_once(app, lambda each: not each.owed or each.channels[0].state == "failed")

    async def write(self, text: str, place: Place | None = None) -> str:
        return await self.server.write(self.ann, place or self.dm, text)

    async def who(self, place: Place | None = None, user: str | None = None) -> list[str]:
        """The conversation, route and principal of a turn. Its reply follows all before it."""
        mark = f"({next(self._marks)})"
        await self.server.write(user or self.ann, place or self.dm, f"who {mark}")
        reply = await self.server.message(mark)
        assert reply.place == (place or self.dm)
        return reply.text.split()[1:]

    async def delegate(self, verb: str, place: Place | None = None) -> str:
        await self.write(verb, place)
        return (await self.server.message("waiting ")).text.split()[1]

    async def prompt(self, text: str, place: Place | None = None) -> Posted:
        await self.write(text, place)
        await next_event(self._app, "prompt_shown")
        return self.with_buttons[0]

    async def closed(self, message: Posted) -> str:
        await self.server.until(lambda: not message.buttons)
        return message.text

    @property
    def with_buttons(self) -> list[Posted]:
        return [each for each in self.server.posted if each.buttons]

    @property
    def texts(self) -> list[str]:
        return [each.text for each in self.server.posted]

    @property
    def visible(self) -> list[Posted]:
        return [each for each in self.server.posted if not each.is_deleted]

    def logged(self, level: str) -> list[str]:
        return [message for each, message in self.logs if each == level]


async def next_event(app: Retinue, kind: str) -> Event:
    events = app.watch()
    async with asyncio.timeout(PATIENCE_S):
        while (event := await anext(events)).kind != kind:
            pass
    return event


async def events_of(app: Retinue, kind: str) -> list[Event]:
    return [each for each in await app.events() if each.kind == kind]


async def health_once(app: Retinue, is_wanted: Callable[[Health], bool]) -> Health:
    """It has no event to wait on."""
    async with asyncio.timeout(PATIENCE_S):
        while not is_wanted(health := await app.health()):
            await asyncio.sleep(0.01)
    return health


async def state_once(app: Retinue, state: str) -> ChannelHealth:
    return (await health_once(app, lambda each: each.channels[0].state == state)).channels[0]


def paragraphs(channel: Channel, count: int) -> list[str]:
    """Each needs a message of its own."""
    return [f"{index}" + "x" * (channel.max_length * 3 // 4) for index in range(count)]

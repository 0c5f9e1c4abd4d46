"""The surfaces that this client has attached: it shows their items, and reports how that went."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any

from retinue.actors.errors.tracebacks import sentence
from retinue.client.base.backend import ShowItem
from retinue.client.base.display import Display, check_surface
from retinue.client.direct.connection import Connection
from retinue.model.codec import from_json
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.files import file_from_json
from retinue.model.ids import new_id
from retinue.model.items import Item, Prompt, Said
from retinue.model.principals import restore_principal
from retinue.model.recent import Recent
from retinue.model.records import ChannelHealth, ChannelState
from retinue.protocol import client_commands as commands
from retinue.protocol.client_commands import Attach, Detach, ReportHealth, Shown
from retinue.protocol.effects import Drafted, Show, TurnChanged
from retinue.protocol.tasks import awaited


class ItemBookmark:
    """How far a named surface has got with one item: None at first, then what it last kept."""

    def __init__(self, value: Any, store: Callable[[Any], Awaitable[None]]) -> None:
        self.value = value
        self._store = store

    async def keep(self, value: Any) -> None:
        """Commit plain JSON with the item. This also starts the attempt's timeout anew."""
        self.value = value
        await self._store(value)


ShowFrom = Callable[[Item, ItemBookmark], Awaitable[object]]


class AttachedSurface:
    def __init__(self, connection: Connection, attach: Attach, show: ShowFrom) -> None:
        self.connection = connection
        self.attach = attach
        self.show = show
        self.display = Display(connection)
        # What it has kept lately, since a `Show` may have set out before that was committed.
        self.bookmarks: Recent[str, Any] = Recent()

    def announce(self) -> None:
        self.connection.post(self.attach)


class ChannelSurface(AttachedSurface):
    """A named surface. It is attached only while connected, so an outage uses no attempt."""

    def __init__(
        self, connection: Connection, name: str, show: ShowFrom, on_turn: Callable[[str], None]
    ) -> None:
        super().__init__(connection, Attach(new_id("surface"), (f"{name}:*",), True, name), show)
        self.health = ChannelHealth(name, "connecting")
        self.on_turn = on_turn
        self.on_draft: Callable[[Drafted], None] = lambda drafted: None

    def report(self, state: ChannelState, detail: str | None = None) -> None:
        self.health = replace(self.health, state=state, detail=detail)
        self.announce()

    def announce(self) -> None:
        id, is_connected = self.attach.surface_id, self.health.state == "connected"
        self.connection.post(ReportHealth(id, self.health))
        self.connection.post(self.attach if is_connected else Detach(id))

    async def reported(self) -> None:
        """Return once the supervisor has heard all that was reported."""
        await self.connection.submit(ReportHealth(self.attach.surface_id, self.health))


class Surfaces:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._attached: dict[str, AttachedSurface] = {}
        connection.handlers[Show] = self._begin_show
        connection.handlers[TurnChanged] = self._hint_at_turn
        connection.handlers[Drafted] = self._pass_draft
        connection.on_new_stream.append(self._attach_again)

    @contextlib.asynccontextmanager
    async def attach(
        self, show: ShowItem, routes: str | Iterable[str], approves: bool, takes_output: bool = True
    ) -> AsyncIterator[None]:
        patterns = check_surface(show, routes, approves)
        attach = Attach(new_id("surface"), patterns, approves, takes_output=takes_output)
        surface = self._attached[attach.surface_id] = AttachedSurface(
            self._connection, attach, lambda item, _: show(item)
        )
        try:
            await self._connection.submit(attach)
            yield
        finally:
            del self._attached[attach.surface_id]
            await self._leave(surface)

    @contextlib.asynccontextmanager
    async def attach_channel(
        self, name: str, show: ShowFrom, on_turn: Callable[[str], None]
    ) -> AsyncIterator[ChannelSurface]:
        """The surface of the routes `name:*`. `on_turn(route)` hints that a turn began or ended."""
        self._connection.check_open()
        surface = ChannelSurface(self._connection, name, show, on_turn)
        id = surface.attach.surface_id
        self._attached[id] = surface
        try:
            surface.announce()
            yield surface
        finally:
            del self._attached[id]
            self._connection.post(ReportHealth(id, None))
            await self._leave(surface)

    async def _leave(self, surface: AttachedSurface) -> None:
        try:
            await surface.display.finish()
        finally:
            with contextlib.suppress(RetinueError):
                await self._connection.submit(Detach(surface.attach.surface_id))

    def _attach_again(self) -> None:
        for surface in self._attached.values():
            surface.announce()

    def _hint_at_turn(self, hint: TurnChanged) -> None:
        if isinstance(surface := self._attached.get(hint.surface_id), ChannelSurface):
            surface.on_turn(hint.route)

    def _pass_draft(self, drafted: Drafted) -> None:
        if isinstance(surface := self._attached.get(drafted.surface_id), ChannelSurface):
            surface.on_draft(drafted)

    def _begin_show(self, show: Show) -> None:
        surface = self._attached.get(show.surface_id)
        if surface is not None:
            surface.display.begin(show.item, lambda: self._attempt(surface, show))

    async def _attempt(self, surface: AttachedSurface, show: Show) -> None:
        report = Shown(show.surface_id, show.item.id, show.token, "shown")
        try:
            async with asyncio.timeout(show.timeout) as timeout:
                await surface.display.once(show.item, lambda: self._show(surface, show, timeout))
        except RetryAfter as error:
            report = report._replace(outcome="retry_after", seconds=error.seconds)
        except Undeliverable as error:
            report = report._replace(outcome="undeliverable", error=sentence(error))
        except Exception as error:
            report = report._replace(outcome="failed", error=sentence(error))
        self._connection.post(report)

    def _bookmark(
        self, surface: AttachedSurface, show: Show, timeout: asyncio.Timeout
    ) -> ItemBookmark:
        item, name = show.item, surface.attach.name or ""

        async def store(value: Any) -> None:
            surface.bookmarks.keep(item.id, value)
            await self._connection.submit(commands.Bookmark(name, item.id, item.route, value))
            timeout.reschedule(asyncio.get_running_loop().time() + show.timeout)

        return ItemBookmark(surface.bookmarks.get(item.id, show.bookmark), store)

    async def _show(self, surface: AttachedSurface, show: Show, timeout: asyncio.Timeout) -> None:
        bookmark = self._bookmark(surface, show, timeout)
        item = _filled(show.item, await self._connection.text_of(show.payload))
        await awaited(surface.show(item, bookmark))
        if not isinstance(item, Prompt):
            surface.bookmarks.pop(item.id, None)


def _filled(item: Item, payload: str | None) -> Item:
    if payload is None:
        return item
    if isinstance(item, Prompt):
        return replace(item, detail=from_json(payload), principal=restore_principal(item.principal))
    if isinstance(item, Said) and item.files:
        both = from_json(payload)
        files = tuple(map(file_from_json, both["files"]))
        return replace(item, payload=both["payload"], files=files)
    if isinstance(item, Said):
        is_long_reply = item.text is None  # Its text is then kept as the payload.
        value = from_json(payload)
        return replace(item, text=value) if is_long_reply else replace(item, payload=value)
    return item

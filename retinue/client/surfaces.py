"""The surfaces that this client has attached: it shows their items, and reports how that went."""

import asyncio
import contextlib
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any

from retinue.actors.exceptions import sentence
from retinue.client.connection import Connection
from retinue.model.codec import from_json
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable
from retinue.model.ids import new_id
from retinue.model.items import Item, Prompt, Said
from retinue.model.principals import restore_principal
from retinue.model.records import ChannelHealth, ChannelState
from retinue.model.text import brief, check_name
from retinue.protocol import client_commands as commands
from retinue.protocol.arguments import check_type
from retinue.protocol.client_commands import Attach, Detach, ReportHealth, Shown
from retinue.protocol.effects import Show, TurnChanged

ShowItem = Callable[[Item], Awaitable[object]]

_REMEMBERED = 10_000
_LEAVING_S = 1.0


class Bookmark:
    """How far a named surface has got with one item: None at first, then what it last kept."""

    def __init__(self, value: Any, store: Callable[[Any], Awaitable[None]]) -> None:
        self.value = value
        self._store = store

    async def keep(self, value: Any) -> None:
        """Commit plain JSON with the item. This also starts the attempt's timeout anew."""
        self.value = value
        await self._store(value)


ShowFrom = Callable[[Item, Bookmark], Awaitable[object]]


class _Surface:
    def __init__(self, connection: Connection, attach: Attach, show: ShowFrom) -> None:
        self.connection = connection
        self.attach = attach
        self.show = show
        self.showing: dict[str, asyncio.Task[None]] = {}
        # What it has shown lately, so that a lost acknowledgement does not show it again.
        self.shown: dict[tuple[str, type, str], None] = {}
        # What it has kept lately, since a `Show` may have set out before that was committed.
        self.bookmarks: dict[str, Any] = {}

    def announce(self) -> None:
        self.connection.post(self.attach)


class ChannelSurface(_Surface):
    """A named surface. It is attached only while connected, so an outage uses no attempt."""

    def __init__(
        self, connection: Connection, name: str, show: ShowFrom, on_turn: Callable[[str], None]
    ) -> None:
        super().__init__(connection, Attach(new_id("surface"), (f"{name}:*",), True, name), show)
        self.health = ChannelHealth(name, "connecting")
        self.on_turn = on_turn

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
        self._attached: dict[str, _Surface] = {}
        connection.handlers[Show] = self._begin_show
        connection.handlers[TurnChanged] = self._hint_at_turn
        connection.on_new_stream.append(self._attach_again)

    @contextlib.asynccontextmanager
    async def attach(
        self, show: ShowItem, routes: str | Iterable[str], approves: bool, takes_output: bool = True
    ) -> AsyncIterator[None]:
        if not callable(show):
            raise InvalidArgument(f"show must be an async function of one item, not {brief(show)}.")
        given = routes if isinstance(routes, Iterable) and not isinstance(routes, str) else [routes]
        patterns = tuple(check_name("A glob of routes", each) for each in given)
        check_type("approves", approves, bool)
        attach = Attach(new_id("surface"), patterns, approves, takes_output=takes_output)
        surface = self._attached[attach.surface_id] = _Surface(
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

    async def _leave(self, surface: _Surface) -> None:
        showing = list(surface.showing.values())
        try:
            if showing:  # One that is all but done is acknowledged, and so never repeated.
                await asyncio.wait(showing, timeout=_LEAVING_S)
        finally:
            for task in showing:
                task.cancel()
            with contextlib.suppress(RetinueError):
                await self._connection.submit(Detach(surface.attach.surface_id))

    def _attach_again(self) -> None:
        for surface in self._attached.values():
            surface.announce()

    def _hint_at_turn(self, hint: TurnChanged) -> None:
        if isinstance(surface := self._attached.get(hint.surface_id), ChannelSurface):
            surface.on_turn(hint.route)

    def _begin_show(self, show: Show) -> None:
        surface = self._attached.get(show.surface_id)
        if surface is None:
            return
        id = show.item.id
        task = self._connection.spawn(self._show(surface, show, surface.showing.get(id)))
        surface.showing[id] = task
        task.add_done_callback(
            lambda _: surface.showing.get(id) is task and surface.showing.pop(id)
        )

    async def _show(self, surface: _Surface, show: Show, before: asyncio.Task[None] | None) -> None:
        if before is not None:  # A prompt's closing never overtakes the prompt.
            await asyncio.wait([before])
        report = Shown(show.surface_id, show.item.id, show.token, "shown")
        try:
            async with asyncio.timeout(show.timeout) as timeout:
                await self._show_once(surface, show, self._bookmark(surface, show, timeout))
        except RetryAfter as error:
            report = report._replace(outcome="retry_after", seconds=error.seconds)
        except Undeliverable as error:
            report = report._replace(outcome="undeliverable", error=sentence(error))
        except Exception as error:
            report = report._replace(outcome="failed", error=sentence(error))
        self._connection.post(report)

    def _bookmark(self, surface: _Surface, show: Show, timeout: asyncio.Timeout) -> Bookmark:
        item, name = show.item, surface.attach.name or ""

        async def store(value: Any) -> None:
            _remember(surface.bookmarks, item.id, value)
            await self._connection.submit(commands.Bookmark(name, item.id, item.route, value))
            timeout.reschedule(asyncio.get_running_loop().time() + show.timeout)

        return Bookmark(surface.bookmarks.get(item.id, show.bookmark), store)

    async def _show_once(self, surface: _Surface, show: Show, bookmark: Bookmark) -> None:
        key = (show.item.id, type(show.item), show.item.route)
        if key in surface.shown:
            return
        item = _filled(show.item, await self._connection.text_of(show.payload))
        result = surface.show(item, bookmark)
        if inspect.isawaitable(result):
            await result
        _remember(surface.shown, key, None)
        if not isinstance(item, Prompt):
            surface.bookmarks.pop(item.id, None)


def _remember(recent: dict[Any, Any], key: Any, value: Any) -> None:
    recent[key] = value
    if len(recent) > _REMEMBERED:
        del recent[next(iter(recent))]


def _filled(item: Item, payload: str | None) -> Item:
    if payload is None:
        return item
    if isinstance(item, Prompt):
        return replace(item, detail=from_json(payload), principal=restore_principal(item.principal))
    if isinstance(item, Said):
        is_long_reply = item.text is None  # Its text is then kept as the payload.
        value = from_json(payload)
        return replace(item, text=value) if is_long_reply else replace(item, payload=value)
    return item

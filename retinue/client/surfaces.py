"""The surfaces that this client has attached: it shows their items, and reports how that went."""

import asyncio
import contextlib
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import replace

from retinue.actors.exceptions import sentence
from retinue.client.connection import Connection
from retinue.model.codec import from_json
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable
from retinue.model.ids import new_id
from retinue.model.items import Item, Prompt, Said
from retinue.model.principals import restore_principal
from retinue.model.text import brief, check_name
from retinue.protocol.arguments import check_type
from retinue.protocol.client_commands import Attach, Detach, Shown
from retinue.protocol.effects import Show

ShowItem = Callable[[Item], Awaitable[object]]

_REMEMBERED = 10_000
_LEAVING_S = 1.0


class _Surface:
    def __init__(self, attach: Attach, show: ShowItem) -> None:
        self.attach = attach
        self.show = show
        self.showing: dict[str, asyncio.Task[None]] = {}
        # What it has shown lately, so that a lost acknowledgement does not show it again.
        self.shown: dict[tuple[str, type, str], None] = {}


class Surfaces:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._attached: dict[str, _Surface] = {}
        connection.handlers[Show] = self._begin_show
        connection.on_new_stream.append(self._attach_again)

    @contextlib.asynccontextmanager
    async def attach(
        self, show: ShowItem, routes: str | Iterable[str], approves: bool
    ) -> AsyncIterator[None]:
        if not callable(show):
            raise InvalidArgument(f"show must be an async function of one item, not {brief(show)}.")
        given = routes if isinstance(routes, Iterable) and not isinstance(routes, str) else [routes]
        patterns = tuple(check_name("A glob of routes", each) for each in given)
        attach = Attach(new_id("surface"), patterns, check_type("approves", approves, bool))
        surface = self._attached[attach.surface_id] = _Surface(attach, show)
        try:
            await self._connection.submit(attach)
            yield
        finally:
            del self._attached[attach.surface_id]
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
            self._connection.post(surface.attach)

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
            async with asyncio.timeout(show.timeout):
                await self._show_once(surface, show)
        except RetryAfter as error:
            report = report._replace(outcome="retry_after", seconds=error.seconds)
        except Undeliverable as error:
            report = report._replace(outcome="undeliverable", error=sentence(error))
        except Exception as error:
            report = report._replace(outcome="failed", error=sentence(error))
        self._connection.post(report)

    async def _show_once(self, surface: _Surface, show: Show) -> None:
        key = (show.item.id, type(show.item), show.item.route)
        if key in surface.shown:
            return
        result = surface.show(_filled(show.item, await self._connection.text_of(show.payload)))
        if inspect.isawaitable(result):
            await result
        surface.shown[key] = None
        if len(surface.shown) > _REMEMBERED:
            del surface.shown[next(iter(surface.shown))]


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

"""`Channel`: the few things that a platform must do, and the front of all that channels share."""

import asyncio
import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any, ClassVar, Self

from retinue.actors.definition.agents import AnyAgent
from retinue.channels._allow_list import AllowList
from retinue.channels._connector import Connector
from retinue.channels._courier import Courier
from retinue.channels._indicators import Indicators
from retinue.channels._receiver import Receiver
from retinue.channels._values import Button, Sender
from retinue.client.app import Retinue, deployment_of
from retinue.client.direct.surfaces import ChannelSurface, ItemBookmark
from retinue.model.errors import InvalidArgument, InvalidCall, StartFailed
from retinue.model.items import Item

_SHORTEST_LIMIT = 400  # A prompt needs room for its closing.


class Channel(ABC):
    """A chat platform, joined to an open app inside `async with`.

    A subclass only translates: it implements `listen`, `send` and `edit`, and passes on what
    people do to `receive` and `press`. Entering raises `StartFailed` if the token is refused.
    For formatting, files and streaming, subclass `RichChannel`.

    Args:
        app: The app whose conversations it serves.
        allow: The platform's ids of the users and chats that are served. Nobody else is.
        agent: The conversation agent, if the app has several.
        secrets: Text that is taken out of every error before that is logged or stored.
    """

    name: ClassVar[str]
    """It begins each routing key and principal, as in `telegram:dm:42` and `telegram:42`."""
    max_length: ClassVar[int]
    """The longest message that the platform takes, as `length` measures it."""

    def __init__(
        self,
        app: Retinue,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        secrets: Iterable[str] = (),
    ) -> None:
        _check_subclass(type(self))
        self._app = app
        self._allowed = AllowList(self.name, allow)
        self._connector = Connector(self.name, self.listen, secrets)
        self._receiver = Receiver(app, self.name, self._allowed, agent, self._command_prefix)
        self._courier = Courier(self, self._command_prefix, self.max_length)
        self._exit = contextlib.AsyncExitStack()
        self._is_running = False

    # What a platform provides.

    @abstractmethod
    async def listen(self) -> None:
        """Connect, call `connected()`, and pass on updates until the connection ends.

        It is called again, with backoff, unless it raises `Unauthorized`.
        """

    @abstractmethod
    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        """Post text that fits, as plain text that mentions nobody, and return the message's id.

        A repeat has the same `key`, of 16 characters. Try once, and raise `RetryAfter`,
        `Undeliverable` or `Unauthorized` where one applies: the supervisor does the retrying.
        """

    @abstractmethod
    async def edit(self, route: str, message_id: str, text: str) -> None:
        """Replace a message's text, and take its buttons away. It raises as `send` does."""

    async def indicate(self, route: str, typing: bool) -> None:  # noqa: B027
        """Show that a turn is running. Called every 4 s while one is, then once with False."""

    def length(self, text: str) -> int:
        """How long `text` is once `send` has escaped it, in the platform's own units."""
        return len(text)

    async def close(self) -> None:  # noqa: B027
        """Let go of what outlasts `listen`, such as an HTTP session. Called last, on leaving."""

    # What a platform calls.

    def connected(self) -> None:
        """Say that updates can arrive and messages can be sent."""
        self._connector.connected()

    def disconnected(self, why: str) -> None:
        """Say that the connection is lost, where the SDK makes a new one inside `listen`."""
        self._connector.disconnected(why)

    def serves(self, sender: Sender) -> bool:
        """Whether `allow` lists this user or chat. `receive` and `press` check this themselves."""
        return self._allowed.admits(sender)

    async def receive(
        self, sender: Sender, id: str, text: str, attachments: Sequence[Any] = ()
    ) -> None:
        """Commit a message or a slash command that a person addressed to the bot.

        Acknowledge it to the platform only once this has returned. The same `id` again on a route
        does nothing.
        """
        await self._receiver.receive(sender, id, text, attachments)

    async def press(self, sender: Sender, data: str) -> str:
        """Answer a prompt with a button's `data`. Returns what to tell the person who pressed."""
        return await self._receiver.press(sender, data)

    async def follow(self, old_route: str, new_route: str, old_chat: str, new_chat: str) -> None:
        """Move a chat's conversation, its output and its place in `allow` to the chat's new id."""
        self._allowed.follow(old_chat, new_chat)
        await self._receiver.follow(old_route, new_route)
        self._courier.moved[old_route] = new_route

    async def __aenter__(self) -> Self:
        async with contextlib.AsyncExitStack() as stack:
            await stack.enter_async_context(self._running(logs_refusal=False))
            if (refusal := await self._first_attempt()) is not None:
                raise StartFailed(refusal)
            self._connector.logs_refusal = True
            self._exit = stack.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._exit.aclose()

    @contextlib.asynccontextmanager
    async def _running(self, *, logs_refusal: bool = True) -> AsyncIterator[None]:
        if self._is_running:
            raise InvalidCall("This channel is already open.")
        self._receiver.check_agent()
        self._allowed.warn_if_empty()
        self._connector.logs_refusal = logs_refusal
        indicators = Indicators(self._app, self.indicate, self._connector.describe)
        attached = deployment_of(self._app).surfaces.attach_channel(
            self.name, self._show, indicators.look_at
        )
        # The surface goes first, so that a message on its way still has its connection.
        async with contextlib.AsyncExitStack() as last, attached as surface:
            self._is_running = True
            last.callback(setattr, self, "_is_running", False)
            last.push_async_callback(self.close)
            await self._take_surface(surface, last)
            task = self._connector.start(surface)
            last.push_async_callback(asyncio.wait, [task])
            last.callback(task.cancel)
            last.push_async_callback(indicators.close)
            try:
                yield
            finally:
                self._connector.stop_reporting()

    async def _take_surface(  # noqa: B027
        self, surface: ChannelSurface, stack: contextlib.AsyncExitStack
    ) -> None:
        """Called before `listen`. `stack` unwinds once that has ended."""

    def _command_prefix(self, route: str) -> str:
        return "/"

    async def _first_attempt(self) -> str | None:
        return await self._connector.first_attempt()

    async def _show(self, item: Item, bookmark: ItemBookmark) -> None:
        with self._connector.guarding():
            self._receiver.note_shown(item)
            await self._courier.show(item, bookmark)


def _check_subclass(kind: type[Channel]) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", str(getattr(kind, "name", ""))):
        raise InvalidArgument(f'{kind.__name__} needs a name in lower case, as in name = "irc".')
    if getattr(kind, "max_length", 0) < _SHORTEST_LIMIT:
        raise InvalidArgument(f"{kind.__name__} needs a max_length of at least {_SHORTEST_LIMIT}.")

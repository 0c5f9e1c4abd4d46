"""`ChatServer`: what the conformance suite needs of a stand-in for a chat platform."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeVar

from retinue.channels import Channel
from retinue.client.app import Retinue
from retinue.model.items import File

T = TypeVar("T")

PATIENCE_S = 30.0


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, by the platform's id for it, or a thread in that chat."""

    chat: str
    thread: str | None = None


@dataclass(slots=True)
class Posted:
    """A bot's message as a person reads it, with the data of its buttons by label.

    `styles` has a pair for each stretch that is "bold", "pre" (a block of code) or a "link": the
    style, and its text or the link's address.
    """

    id: str
    place: Place
    text: str
    buttons: dict[str, str]
    mentions: bool = False
    key: str | None = None
    styles: list[tuple[str, str]] = field(default_factory=list)
    file: File | None = None
    edits: int = 0
    is_deleted: bool = False


class ChatFault(Exception):
    """Raised by `ChatServer.post` and `.change`: answer the bot as the platform would.

    `"rate_limit"` asks it to wait `seconds`. `"blocked"` is a chat that refuses it for good.
    `"outage"` is a server's error, and so is `"lost_reply"`, though the message has been posted.
    `"markup"` refuses the message's formatting.
    """

    def __init__(
        self,
        kind: Literal["rate_limit", "blocked", "outage", "lost_reply", "markup"],
        seconds: int = 1,
    ) -> None:
        super().__init__(kind)
        self.kind = kind
        self.seconds = seconds


class ChatServer(ABC):
    """A local server that speaks a platform's protocol, and plays its people for the suite.

    Its handlers enforce the platform's limits, and record what the bot does with `post`, `change`,
    `acknowledge` and `indicate`. They refuse the token while `is_revoked`, and every request while
    `is_down`.
    """

    users: ClassVar[Sequence[str]]
    """The ids of three people."""
    group: ClassVar[Place]
    thread: ClassVar[Place | None] = None
    """A thread or topic of `group`, if the platform has them."""
    token: ClassVar[str]
    """The channel's secret, which must reach no log or store."""
    markup: ClassVar[str]
    """Text that would be formatted, and mention people, if it were posted as it is."""
    redelivers: ClassVar[bool] = True
    """Whether an update that was not acknowledged comes again, on a new connection."""
    has_keys: ClassVar[bool] = False
    """Whether the platform has idempotency keys."""
    is_rich: ClassVar[bool] = False
    """Whether its channel is a `RichChannel`. It then records styles, files and deletions, and
    serves `attached` as the content of a file that a person writes with."""

    def __init__(self) -> None:
        self.posted: list[Posted] = []
        self.acknowledged: set[str] = set()
        self.typing: set[Place] = set()
        self.faults: deque[ChatFault | None] = deque()  # One for each coming `post` or `change`.
        self.is_revoked = False
        self.is_down = False
        self.rejects_markup = False
        self.attached = b"%PDF-\xff\x00"
        self._changed = asyncio.Event()

    @abstractmethod
    def channel(self, app: Retinue, allow: Sequence[str]) -> Channel:
        """A new channel, pointed at this server."""

    @abstractmethod
    def direct(self, user: str) -> Place:
        """Where this person and the bot talk alone."""

    @abstractmethod
    def route(self, place: Place) -> str:
        """The routing key that the channel should give this place."""

    @abstractmethod
    async def write(
        self,
        user: str,
        place: Place,
        text: str,
        *,
        addressed: bool = True,
        bot: bool = False,
        file: str | None = None,
    ) -> str:
        """Deliver a message, with a file of that name, and return the id of its update.

        Outside a direct chat, `addressed` mentions the bot. With `bot`, another bot wrote it.
        """

    @abstractmethod
    async def repeat(self, update_id: str) -> None:
        """Deliver an update again, as if its acknowledgement had been lost."""

    @abstractmethod
    async def press(self, user: str, message: Posted, data: str) -> str:
        """Press a message's button that has this data. Returns what that person is told."""

    @abstractmethod
    async def drop(self) -> None:
        """Cut the bot's connections."""

    async def command(self, user: str, place: Place, text: str) -> None:
        """Give a slash command in the platform's own form. By default, as a message."""
        await self.write(user, place, text)

    async def forward(self, user: str, place: Place, text: str) -> None:
        """Forward another's message. This and the next three are optional, and for `is_rich`."""
        raise NotImplementedError

    async def reply(self, user: str, message: Posted, text: str) -> None:
        """Write a reply to one of the bot's messages."""
        raise NotImplementedError

    async def write_unreadable(self, user: str, place: Place) -> None:
        """Send something that has neither text nor a file."""
        raise NotImplementedError

    async def write_while_away(self, user: str, place: Place, text: str) -> None:
        """Address the bot while it has no connection, and for longer than updates are retried."""
        raise NotImplementedError

    def post(
        self,
        place: Place,
        text: str,
        buttons: Mapping[str, str] | None = None,
        *,
        mentions: bool = False,
        key: str | None = None,
        styles: Iterable[tuple[str, str]] = (),
        file: File | None = None,
    ) -> Posted:
        """Record a message. `text` is what a person sees, once its markup has been applied."""
        styles = self._accepted(styles)
        fault = self.faults.popleft() if self.faults else None
        if fault is not None and fault.kind != "lost_reply":
            raise fault
        message = next((each for each in self.posted if key and each.key == key), None)
        if message is None:
            id = str(len(self.posted) + 1)
            message = Posted(id, place, text, dict(buttons or {}), mentions, key, styles, file)
            self.posted.append(message)
            self.notify()
        if fault is not None:
            raise fault
        return message

    def change(
        self,
        id: str,
        text: str,
        buttons: Mapping[str, str] | None = None,
        *,
        styles: Iterable[tuple[str, str]] = (),
    ) -> Posted:
        """Record an edit."""
        styles = self._accepted(styles)
        if self.faults and (fault := self.faults.popleft()) is not None:
            raise fault
        message = self.posted[int(id) - 1]
        message.text, message.buttons = text, dict(buttons or {})
        message.styles, message.edits = styles, message.edits + 1
        self.notify()
        return message

    def record_deletion(self, id: str) -> None:
        """Record that the bot has deleted a message."""
        self.posted[int(id) - 1].is_deleted = True
        self.notify()

    def _accepted(self, styles: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        if (styles := list(styles)) and self.rejects_markup:
            raise ChatFault("markup")
        return styles

    def acknowledge(self, update_id: str) -> None:
        """Record that the bot has confirmed an update."""
        self.acknowledged.add(update_id)
        self.notify()

    def indicate(self, place: Place) -> None:
        """Record that the bot shows itself at work here."""
        self.typing.add(place)
        self.notify()

    def notify(self) -> None:
        """Make each waiting `until` check its condition again."""
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, find: Callable[[], T | None]) -> T:
        """Wait until `find` returns something true, and return that."""
        while not (found := find()):
            try:
                await asyncio.wait_for(self._changed.wait(), PATIENCE_S)
            except TimeoutError:
                raise AssertionError(f"It did not happen. The bot posted: {self.posted}") from None
        return found

    async def message(self, holding: str) -> Posted:
        """Wait for the first message of the bot's that holds this text."""
        return await self.until(lambda: next((m for m in self.posted if holding in m.text), None))

"""`RichChannel`: a channel whose platform also has formatting, files and edits."""

import contextlib
from abc import abstractmethod
from collections.abc import AsyncGenerator, Iterable
from typing import Any, ClassVar

from retinue.actors.definition.agents import AnyAgent
from retinue.channels._attachments import Downloader
from retinue.channels._channel import Channel
from retinue.channels._courier import RichCourier
from retinue.channels._drafts import Drafts
from retinue.channels._formatted import Formatted
from retinue.channels._notes import Notes
from retinue.channels._values import Sender
from retinue.client.app import Retinue
from retinue.client.direct.surfaces import ChannelSurface
from retinue.model.items import File
from retinue.protocol.arguments import check_count, check_type


class RichChannel(Channel):
    """A `Channel` that shows Markdown, moves files both ways, and lets a reply grow as it streams.

    Its methods try once, and raise as `send` does. Beside the arguments of `Channel`:

    Args:
        stream: Whether a reply is shown while it streams.
        max_download_bytes: Of the attachments of one message. With 0, none is downloaded.
    """

    max_file_bytes: ClassVar[int]
    """The largest file that the platform takes from a bot."""
    edits_per_minute: ClassVar[float] = 60
    """How often the drafts of all routes together may call the platform."""

    _legend_length: ClassVar[int] = 0  # The room under a prompt for what stands in for buttons.

    def __init__(
        self,
        app: Retinue,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        secrets: Iterable[str] = (),
        stream: bool = True,
        max_download_bytes: int = 10_000_000,
    ) -> None:
        super().__init__(app, allow=allow, agent=agent, secrets=secrets)
        self.notes = Notes(app, self.name)
        """Values that the channel keeps in the store between restarts."""
        self._streams = check_type("stream", stream, bool)
        self._drafts = Drafts(app, self, self.notes, self._connector.guarding)
        prompt_length = self.max_length - self._legend_length
        self._courier = RichCourier(self, self.command_prefix, prompt_length, self._drafts)
        most = check_count("max_download_bytes", max_download_bytes)
        self._receiver.downloader = Downloader(self.download, most, self._connector.describe)

    # What a platform provides.

    @abstractmethod
    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        """Post text that fits, with its styles and no mention, and return the message's id.

        If it raises `Undeliverable`, the plain text is given to `send`.
        """

    @abstractmethod
    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        """Replace the text of a message that `send_formatted` posted."""

    @abstractmethod
    async def delete(self, route: str, message_id: str) -> None:
        """Delete a draft that no reply has replaced."""

    @abstractmethod
    async def send_file(self, route: str, file: File, key: str) -> None:
        """Post a file that fits. A repeat has the same `key`."""

    @abstractmethod
    def download(self, attachment: dict[str, Any]) -> AsyncGenerator[bytes, None]:
        """Yield the bytes of an attachment that was given to `receive`.

        Ask only the platform's own hosts, since a person may have written the address.
        """

    def formatted_length(self, text: Formatted) -> int:
        """Return the length of this text as `send_formatted` would post it, in `length`'s units."""
        return self.length(text.plain)

    def edit_pause(self, route: str, edits: int) -> float | None:
        """Return the seconds to wait before the next edit of a streaming reply, or None to stop."""
        return 1.0

    def command_prefix(self, route: str) -> str:
        """What a person types here before a command's name, for Retinue's own advice."""
        return "/"

    # What a platform calls.

    async def cannot_read(self, sender: Sender, id: str, what: str) -> None:
        """Tell a person, once for this `id`, that the bot cannot read `what`, such as "polls"."""
        await self._receiver.cannot_read(sender, id, what)

    def _command_prefix(self, route: str) -> str:
        return self.command_prefix(route)

    async def _take_surface(
        self, surface: ChannelSurface, stack: contextlib.AsyncExitStack
    ) -> None:
        await self.notes._load()
        stack.push_async_callback(self._drafts.close)
        self._drafts.recover()
        if self._streams:
            surface.on_draft = self._drafts.extend

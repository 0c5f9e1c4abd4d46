"""What a channel keeps in the store between restarts, such as how far it has read."""

import asyncio
import weakref
from typing import Any

from retinue.client.app import Retinue, deployment_of
from retinue.model.codec import to_json
from retinue.protocol.client_commands import KeepNote
from retinue.protocol.requests import ReadChannelNotes


class Notes:
    """A channel's plain JSON values, by key. They are read from memory, and committed as kept."""

    def __init__(self, app: Retinue, channel: str) -> None:
        self._app = app
        self._channel = channel
        self._values: dict[str, Any] = {}
        self._locks = weakref.WeakValueDictionary[str, asyncio.Lock]()

    async def load(self) -> None:
        """Read them from the store. A channel does so as it opens."""
        connection = deployment_of(self._app).connection
        self._values = await connection.ask(ReadChannelNotes(self._channel))

    def get(self, key: str, default: Any = None) -> Any:
        """The value that was last kept under this key."""
        return self._values.get(key, default)

    def under(self, prefix: str) -> dict[str, Any]:
        """Those whose keys begin with this, by the rest of each key."""
        found = (each for each in self._values.items() if each[0].startswith(prefix))
        return {key.removeprefix(prefix): value for key, value in found}

    async def keep(self, key: str, value: Any) -> None:
        """Commit a value. None deletes it."""
        # One at a time, since the rows of a commit have no order among themselves.
        async with self._locks.setdefault(key, asyncio.Lock()):
            if value == self._values.get(key):
                return
            note = KeepNote(self._channel, key, None if value is None else to_json(value))
            await deployment_of(self._app).connection.submit(note)
            if value is None:
                del self._values[key]
            else:
                self._values[key] = value

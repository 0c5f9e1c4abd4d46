"""What a channel keeps in the store between restarts, such as how far it has read."""

import asyncio
import weakref
from typing import Any

from retinue.client.app import Retinue, deployment_of
from retinue.model.codec import to_json
from retinue.protocol.client_commands import KeepNote
from retinue.protocol.requests import ReadChannelNotes


class Notes:
    """Plain JSON values, by key, that a channel keeps in the store between restarts."""

    def __init__(self, app: Retinue, channel: str) -> None:
        self._app = app
        self._channel = channel
        self._values: dict[str, Any] = {}
        self._locks = weakref.WeakValueDictionary[str, asyncio.Lock]()

    async def _load(self) -> None:
        """Read the values from the store. A channel calls this as it opens."""
        connection = deployment_of(self._app).connection
        self._values = await connection.ask(ReadChannelNotes(self._channel))

    def get(self, key: str, default: Any = None) -> Any:
        """The value that was last kept under this key."""
        return self._values.get(key, default)

    def under(self, prefix: str) -> dict[str, Any]:
        """All values whose keys begin with `prefix`, with the prefix removed from each key."""
        found = (each for each in self._values.items() if each[0].startswith(prefix))
        return {key.removeprefix(prefix): value for key, value in found}

    async def keep(self, key: str, value: Any) -> None:
        """Store a value, and wait until it is committed. None deletes the key."""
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

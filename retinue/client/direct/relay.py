"""The way in from a second terminal: the owner of a store passes calls on to its supervisor.

The socket's path follows from the store's location, so a command needs only that. It is in a
folder of the user's own and not beside the store, whose path may be too long for a socket.
"""

import contextlib
import os
import stat
from collections.abc import AsyncIterator
from typing import Any

from loguru import logger

from retinue.model.ids import short_digest
from retinue.protocol import sockets
from retinue.protocol.link import Gone, Port, Unreachable
from retinue.supervisor.store.locations import identity_of


def _folder() -> str:
    return f"/tmp/retinue.{os.geteuid()}"  # Not TMPDIR, which two terminals may not agree on.


def _path(store: str, name: str) -> str:
    return f"{_folder()}/{short_digest(identity_of(store, name))}"


def _is_private(folder: str) -> bool:
    """Whether only we can enter it. Whoever reaches a socket there is trusted with pickles."""
    try:
        found = os.lstat(folder)
    except OSError:
        return False
    is_ours = stat.S_ISDIR(found.st_mode) and found.st_uid == os.geteuid()
    return is_ours and not found.st_mode & 0o077


@contextlib.asynccontextmanager
async def relaying(store: str, name: str, port: Port) -> AsyncIterator[None]:
    async def answer(request: Any) -> Any:
        try:
            return await port.call(request)
        except (Unreachable, Gone) as error:  # The caller raises it, and so tries again or not.
            return type(error)(str(error))

    with contextlib.suppress(OSError):
        os.mkdir(_folder(), 0o700)
    if _is_private(_folder()):
        async with sockets.serving(_path(store, name), answer):
            yield
    else:
        logger.info("{} is not a private folder, so no command can reach this app.", _folder())
        yield


class RelayPort:
    def __init__(self, socket: sockets.Calling) -> None:
        self._socket = socket

    async def call(self, request: Any) -> Any:
        if not self._socket.is_open:
            raise Gone("The process that owned the store has ended.")
        return await self._socket.call(request)

    def tell(self, request: Any) -> None:
        raise NotImplementedError("Only a worker tells.")

    def close(self) -> None:
        self._socket.close()


async def reach(store: str, name: str) -> RelayPort | None:
    """Connect to the store's owner, if that is a process of this user's on this machine."""
    socket = await sockets.connect(_path(store, name)) if _is_private(_folder()) else None
    return None if socket is None else RelayPort(socket)

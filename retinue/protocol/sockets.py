"""Calls over a Unix socket, for a caller on the supervisor's own node.

Such a call costs a tenth of a Ray call, and is as much a hint: it may be lost, and is made again.
"""

import asyncio
import contextlib
import os
import pickle
import socket
import struct
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, NamedTuple, cast

from retinue.protocol.link import Gone, Unreachable
from retinue.protocol.tasks import Tasks

_HEADER = struct.Struct("<QQ")  # The number of the call, and the length of what follows.


class Address(NamedTuple):
    node: str
    path: str


class _Frames(asyncio.Protocol):
    def __init__(self) -> None:
        self._buffer = bytearray()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        buffer = self._buffer
        buffer += data
        while len(buffer) >= _HEADER.size:
            number, length = _HEADER.unpack_from(buffer)
            end = _HEADER.size + length
            if len(buffer) < end:
                return
            message = pickle.loads(buffer[_HEADER.size : end])
            del buffer[:end]
            self._receive(number, message)

    def _receive(self, number: int, message: Any) -> None:
        raise NotImplementedError

    def _send(self, number: int, message: Any) -> None:
        if not self._transport.is_closing():
            data = pickle.dumps(message)
            self._transport.write(_HEADER.pack(number, len(data)) + data)


class Calling(_Frames):
    """The caller's end. Calls overlap, and their replies come in any order."""

    def __init__(self) -> None:
        super().__init__()
        self._replies: dict[int, asyncio.Future[Any]] = {}
        self._calls = 0

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    async def call(self, request: Any) -> Any:
        number = self._calls = self._calls + 1
        self._replies[number] = asyncio.get_running_loop().create_future()
        try:
            self._send(number, request)
            reply = await self._replies[number]
        finally:
            del self._replies[number]
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        for number in self._replies:
            self._receive(number, Unreachable())

    def _receive(self, number: int, message: Any) -> None:
        if (reply := self._replies.get(number)) is not None and not reply.done():
            reply.set_result(message)


class _Answering(_Frames):
    def __init__(self, answer: Callable[[Any], Awaitable[Any]]) -> None:
        super().__init__()
        self._answer = answer
        self._tasks = Tasks()

    def _receive(self, number: int, message: Any) -> None:
        self._tasks.keep(asyncio.create_task(self._reply(number, message)))

    async def _reply(self, number: int, request: Any) -> None:
        try:
            self._send(number, await self._answer(request))
        except Exception as error:
            self._send(number, RuntimeError(f"The supervisor could not answer: {error!r}"))

    def hang_up(self) -> None:
        self._transport.close()
        self._tasks.cancel()


def are_available() -> bool:
    """A loop on virtual time has no I/O."""
    loop = type(asyncio.get_running_loop())
    return loop.create_unix_server is not asyncio.AbstractEventLoop.create_unix_server


async def listen(path: str, answer: Callable[[Any], Awaitable[Any]]) -> asyncio.Server | None:
    """Serve on a Unix socket. Returns None if none can be made, as when the path is too long."""
    return await _listen(path, lambda: _Answering(answer))


@contextlib.asynccontextmanager
async def serving(path: str, answer: Callable[[Any], Awaitable[Any]]) -> AsyncIterator[None]:
    """Listen during the block, in place of any earlier listener. No call outlasts it."""
    callers: weakref.WeakSet[_Answering] = weakref.WeakSet()
    is_open = True

    async def answer_while_open(request: Any) -> Any:
        return await answer(request) if is_open else Gone()

    def greet() -> _Answering:
        callers.add(caller := _Answering(answer_while_open))
        return caller

    with contextlib.suppress(OSError):
        os.unlink(path)
    server = await _listen(path, greet)
    inode = _inode(path)
    try:
        yield
    finally:
        is_open = False
        if server is not None:
            if _inode(path) == inode:  # Or it is a successor's.
                with contextlib.suppress(OSError):
                    os.unlink(path)
            server.close()
        for caller in list(callers):
            with contextlib.suppress(AttributeError):  # It has no transport yet.
                caller.hang_up()


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


async def _listen(path: str, greet: Callable[[], _Answering]) -> asyncio.Server | None:
    listener = socket.socket(socket.AF_UNIX)
    try:
        listener.bind(path)
        os.chmod(path, 0o600)  # Before it listens: whoever can call it is an operator.
        loop = asyncio.get_running_loop()
        return await loop.create_unix_server(greet, sock=listener)
    except OSError:
        listener.close()
        return None


async def connect(path: str) -> Calling | None:
    with contextlib.suppress(OSError):
        if os.stat(path).st_uid == os.geteuid():  # Replies are unpickled, so only our own will do.
            return (await asyncio.get_running_loop().create_unix_connection(Calling, path))[1]
    return None

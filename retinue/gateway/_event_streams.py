"""Server-sent events."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from typing import Any

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from retinue.gateway._access import first_of, until_over
from retinue.gateway._shared import SHARED
from retinue.model.errors import RetinueError
from retinue.protocol import wire

_KEEP_ALIVE_S = 15
_COMMENT = ":\n\n"


def event(data: Any, id: int | None = None) -> str:
    name = "" if id is None else f"id: {id}\n"
    return f"{name}data: {wire.dumps(data)}\n\n"


def documented(of: str) -> dict[int | str, dict[str, Any]]:
    content = {"text/event-stream": {"schema": {"type": "string"}}}
    return {
        200: {"description": f"Server-sent events. The data of each is {of}.", "content": content}
    }


class EventStream(Response):
    """Server-sent events, until the reader leaves or the gateway drains, even if none is read."""

    def __init__(self, chunks: AsyncGenerator[str, None]) -> None:
        self._chunks = chunks
        self.status_code, self.background = 200, None
        # The second keeps a proxy from holding events back.
        self.raw_headers = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(text: str) -> None:
            await send({"type": "http.response.body", "body": text.encode(), "more_body": True})

        async def pass_on() -> None:
            async with contextlib.aclosing(self._chunks):
                async for chunk in self._chunks:
                    await write(chunk)

        async def keep_alive() -> None:
            while True:
                await write(_COMMENT)
                await asyncio.sleep(_KEEP_ALIVE_S)

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        with contextlib.suppress(RetinueError, OSError):  # The app has closed, or the reader left.
            await first_of(keep_alive(), pass_on(), until_over(scope[SHARED], receive))
        with contextlib.suppress(OSError, TimeoutError):
            async with asyncio.timeout(1):
                await send({"type": "http.response.body"})

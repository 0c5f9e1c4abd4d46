"""Downloading what a person attached, within a limit, before their message is committed."""

import asyncio
import base64
import contextlib
from collections.abc import AsyncGenerator, Callable, Sequence
from typing import Any

from loguru import logger

from retinue.channels._wording import in_megabytes
from retinue.model.errors import RetryAfter, Undeliverable
from retinue.model.text import brief

Attachment = dict[str, Any]
Download = Callable[[Attachment], AsyncGenerator[bytes, None]]

_TRIES = 3
_PATIENCE_S = 60.0  # For all the attachments of a message.
_ROOM_FOR_NAMES = 0.97


class _TooLarge(Exception):
    pass


class Downloader:
    def __init__(
        self, download: Download, max_bytes: int, describe: Callable[[Exception], str]
    ) -> None:
        self._download = download
        self._max_bytes = max_bytes
        self._describe = describe

    async def fill(self, attachments: Sequence[Any], max_payload: int) -> tuple[list[Any], str]:
        """The attachments with their content, and what to tell the person of those without it."""
        limit = room = min(self._max_bytes, int(max_payload * 3 / 4 * _ROOM_FOR_NAMES))
        deadline = asyncio.get_running_loop().time() + _PATIENCE_S
        filled, problems = [], []
        for each in attachments:
            if limit and isinstance(each, dict) and "content" not in each:
                name = brief(each["name"]) if each.get("name") else "An attachment"
                try:
                    async with asyncio.timeout_at(deadline):
                        content = await self._with_retries(each, room)
                except _TooLarge:
                    most = in_megabytes(limit)
                    problems.append(f"{name} was not read: a message may bring up to {most}.")
                except Exception as error:
                    logger.warning("{} could not be downloaded: {}", name, self._describe(error))
                    problems.append(f"{name} could not be downloaded, so it was not read.")
                else:
                    room -= len(content)
                    encoded = base64.b64encode(content).decode()
                    each = {**each, "size": len(content), "content": encoded}
            filled.append(each)
        return filled, "\n".join(problems)

    async def _with_retries(self, attachment: Attachment, room: int) -> bytes:
        for tried in range(1, _TRIES):
            try:
                return await self._read(attachment, room)
            except (_TooLarge, Undeliverable):
                raise
            except Exception as error:
                await asyncio.sleep(error.seconds if isinstance(error, RetryAfter) else tried / 2)
        return await self._read(attachment, room)

    async def _read(self, attachment: Attachment, room: int) -> bytes:
        """The stated size saves a download. It is the sender's word, so the bytes count too."""
        if isinstance(size := attachment.get("size"), int) and size > room:
            raise _TooLarge
        content = bytearray()
        async with contextlib.aclosing(self._download(attachment)) as chunks:
            async for chunk in chunks:
                content += chunk
                if len(content) > room:
                    raise _TooLarge
        return bytes(content)

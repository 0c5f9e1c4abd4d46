"""Tools with which a model reads, writes and sends the files of one folder."""

import asyncio
import contextlib
import hashlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from pydantic_ai import BinaryContent, FunctionToolset, RunContext, ToolFailed
from pydantic_ai.tools import ToolAnnotations

from retinue.integrations import _origins
from retinue.llm import _media
from retinue.llm._durability import context, current_run
from retinue.model.errors import InvalidArgument, InvalidPayload
from retinue.model.files import plain_name
from retinue.model.items import File

_MAX_FILE_BYTES = 10_000_000
_MAX_LISTED = 200
_MAX_NAME_CHARS = 50  # Of an attachment's. At four bytes each, any file system takes them.
_PAGE_CHARS = 20_000


def file_tools(folder: str | os.PathLike[str]) -> FunctionToolset[Any]:
    """A toolset with `list_files`, `read_file`, `write_file` and `send_file`, for one folder.

    No path leads out of the folder. What a person attaches is saved in it, under `attachments`.
    """
    home = Path(folder).expanduser()

    def list_files(folder: str = ".") -> str:
        """List a folder within the working folder."""
        with _inside(home, folder) as path:
            entries = sorted(itertools.islice(path.iterdir(), _MAX_LISTED + 1))
            names = [each.name + "/" * each.is_dir() for each in entries]
        more = ["There are more."] * (len(names) > _MAX_LISTED)
        return "\n".join([*names[:_MAX_LISTED], *more]) or "It is empty."

    def read_file(path: str, offset: Annotated[int, Field(ge=0)] = 0) -> str | BinaryContent:
        """Read a text file from the character `offset` on, or look at an image or a PDF."""
        content = _read(home, path).content
        if (media := _media.as_media(content)) is not None:
            return media
        if (text := _media.as_text(content)) is None:
            raise ToolFailed("It is neither UTF-8 text, nor an image, nor a PDF.")
        end = offset + _PAGE_CHARS
        return text[offset:end] + f"\nCut at character {end} of {len(text)}." * (end < len(text))

    def write_file(path: str, text: str) -> str:
        """Make or replace a text file in the working folder."""
        _write(home, path, text.encode(errors="replace"))
        return "Written."

    async def send_file(run: RunContext[Any], path: str, caption: str = "") -> str:
        """Send the person a file from the working folder."""
        ctx, bridge = context(run), current_run().bridge

        async def read() -> File | str:
            try:
                return await asyncio.to_thread(_read, home, path)
            except ToolFailed as error:
                return str(error)

        if isinstance(file := await bridge.step("send_file", read, path, returns=File | str), str):
            raise ToolFailed(file)
        try:
            with bridge.noting("send_file", {"path": path}) as returned:
                await ctx.say(caption, markdown=True, files=[file])
                returned(lambda: "Sent.")
        except (InvalidArgument, InvalidPayload) as error:
            raise ToolFailed(str(error)) from None
        return "Sent."

    async def attachments(run: RunContext[Any]) -> str | None:
        files = _origins.attached_files(context(run))

        async def save() -> list[str]:
            return [await asyncio.to_thread(_save, home, each) for each in files]

        paths = files and await current_run().step_once(f"save attachments in {home.name}", save)
        return f"The person's attachments are saved as: {', '.join(paths)}" if paths else None

    tools = FunctionToolset[Any](id="retinue_files", instructions=attachments)
    for reader in (list_files, read_file):
        tools.add_function(reader, annotations=ToolAnnotations(read_only=True))
    tools.add_function(write_file, annotations=ToolAnnotations(idempotent=True))
    tools.add_function(send_file, durable=False)
    return tools


@contextlib.contextmanager
def _inside(home: Path, given: str) -> Iterator[Path]:
    """The real path, with links followed. What goes wrong with it is told to the model."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        if not (path := (home / given).resolve()).is_relative_to(home.resolve()):
            raise ToolFailed(f"{given!r} is outside the working folder.")
        yield path
    except (OSError, RuntimeError, ValueError) as error:
        raise ToolFailed(f"{given!r}: {getattr(error, 'strerror', error)}") from None


def _read(home: Path, given: str) -> File:
    with _inside(home, given) as path:
        if not path.is_file():  # Reading a pipe would never end.
            raise ToolFailed(f"There is no file {given!r}.")
        if (size := path.stat().st_size) > _MAX_FILE_BYTES:
            raise ToolFailed(f"It has {size:,} bytes, and the limit is {_MAX_FILE_BYTES:,}.")
        return File(plain_name(path.name), path.read_bytes())


def _write(home: Path, given: str, content: bytes) -> None:
    with _inside(home, given) as path:
        if path.exists() and not path.is_file():
            raise ToolFailed(f"{given!r} exists, and is no ordinary file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _save(home: Path, file: File) -> str:
    """Named by its content too, so that it replaces no other."""
    digest = hashlib.sha256(file.content).hexdigest()[:8]
    _write(home, path := f"attachments/{digest}-{file.name[-_MAX_NAME_CHARS:]}", file.content)
    return path

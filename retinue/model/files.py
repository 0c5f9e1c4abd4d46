"""Checking a `File`, and writing it as JSON."""

import base64
import mimetypes
from collections.abc import Iterable
from typing import Any

from retinue.model.errors import InvalidArgument
from retinue.model.items import File
from retinue.model.text import brief, check_name, printable


def checked_files(files: object) -> tuple[File, ...]:
    if isinstance(files, str | bytes) or not isinstance(files, Iterable):
        raise InvalidArgument(f"files must be a list of retinue.File, not {brief(files)}.")
    return tuple(map(_checked, files))


def _checked(file: object) -> File:
    if not isinstance(file, File):
        raise InvalidArgument(
            f"Each of files must be a retinue.File(name, content), not {brief(file)}."
        )
    name = check_name("A file's name", file.name)
    if name != plain_name(name):
        raise InvalidArgument(
            f"A file's name cannot hold a folder or a control character, as {brief(name)} does. "
            "For a path, pass path.name."
        )
    if not isinstance(file.content, bytes | bytearray):
        raise InvalidArgument(
            f"The content of {name} must be bytes, not {brief(file.content)}. Encode text first."
        )
    if file.type is not None and printable(check_name("A file's type", file.type)) != file.type:
        raise InvalidArgument(f'A file\'s type is like "image/png", not {brief(file.type)}.')
    return File(name, bytes(file.content), file.type)


def plain_name(name: str) -> str:
    """A name that stays inside the folder where it is saved, and on one line."""
    name = printable(name).replace("/", "_").replace("\\", "_")
    return name if name.strip(". ") else "file"


def media_type(name: str, given: str | None) -> str:
    return given or mimetypes.guess_type(name)[0] or "application/octet-stream"


def file_to_json(file: File) -> dict[str, Any]:
    content = base64.b64encode(file.content).decode()
    return {"name": file.name, "content": content, "type": file.type}


def attached_file(attachment: Any) -> File | None:
    """The file of an attachment that has `content` in base64, as a channel's has."""
    try:
        name, type = attachment.get("name") or "file", attachment.get("type")
        content = base64.b64decode(attachment["content"], validate=True)
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
    return File(plain_name(str(name)), content, type if isinstance(type, str) else None)


def file_from_json(data: dict[str, Any]) -> File:
    return File(data["name"], base64.b64decode(data["content"]), data["type"])

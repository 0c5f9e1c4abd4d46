"""What a model can be shown of a file. Its content decides, since a wrong type fails a request."""

import re

from pydantic_ai import BinaryContent

_SIGNATURES = {
    "application/pdf": rb"%PDF-",
    "image/gif": rb"GIF8[79]a",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n",
    "image/webp": rb"RIFF(?s:....)WEBP",
}


def as_media(content: bytes) -> BinaryContent | None:
    """An image or a PDF, of the kinds that providers take."""
    kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, content))
    return next((BinaryContent(content, media_type=kind) for kind in kinds), None)


def as_text(content: bytes) -> str | None:
    try:
        return None if b"\0" in content else content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None

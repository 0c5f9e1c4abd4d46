"""Users' text: what may serve as a name, and how to show any text safely."""

import re
import reprlib
import shlex

from retinue.model.errors import InvalidArgument

MAX_NAME_CHARS = 512

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# Control characters, surrogates, and the marks that reorder text or break a line.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]",
)
_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxstring, _SHORT.maxother, _SHORT.maxlong = 4, 400, 400, 400


def check_name(what: str, value: object) -> str:
    """Return `value` if it can be an id, a routing key or a principal."""
    if not isinstance(value, str) or not value.strip():
        raise InvalidArgument(f"{what} must be a string that is not empty, not {brief(value)}.")
    if len(value) > MAX_NAME_CHARS:
        raise InvalidArgument(
            f"{what} has {len(value):,} characters, and the limit is {MAX_NAME_CHARS}."
        )
    if _UNSTORABLE.search(value):
        raise InvalidArgument(f"{what} {brief(value)} holds a NUL or a lone surrogate.")
    if len(value.encode()) > 2 * MAX_NAME_CHARS:  # Two must fit in one row of an index.
        raise InvalidArgument(f"{what} has over {2 * MAX_NAME_CHARS:,} bytes, which is the limit.")
    return str.__str__(value)  # Plain text: a member of an enum would be formatted by its name.


def is_name(value: object) -> bool:
    try:
        check_name("", value)
    except InvalidArgument:
        return False
    return True


def storable(text: str, limit: int) -> str:
    """Text that any database takes, cut in the middle to about `limit` characters."""
    if len(text) > limit:
        half = limit // 2
        text = f"{text[:half]} [{len(text) - 2 * half:,} characters left out] {text[-half:]}"
    return _UNSTORABLE.sub(_escape, text)


def printable(text: str, *, lines: bool = False) -> str:
    """Text that cannot drive a terminal or, unless `lines` is set, forge a line of a log."""
    if lines:
        return "\n".join(printable(line) for line in text.replace("\r\n", "\n").split("\n"))
    return _UNPRINTABLE.sub(_escape, text)


def brief(value: object, limit: int = 80) -> str:
    """The start of any value's `repr`, however large or broken the value is."""
    try:
        shown = repr(value[:limit]) if isinstance(value, str | bytes) else _SHORT.repr(value)
    except Exception:
        shown = f"<{type(value).__name__}>"
    return shown if len(shown) <= limit else f"{shown[:limit]}..."


def message_of(value: object) -> str:
    """`str(value)`, which is users' code and may raise anything."""
    try:
        return str.__str__(str(value))
    except BaseException:
        return "(its message cannot be read)"


def _escape(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()


def command_line(*words: str) -> str:
    """A command of the command line that can be pasted, whatever an id holds."""
    return f"`retinue {shlex.join(words)}`"

"""Reading a provider's error: whether it may pass, how long to wait, and which keys it may quote.

It goes by the attributes that the clients of OpenAI, Anthropic and others share.
"""

import base64
import contextlib
import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from retinue.actors.errors.tracebacks import members_of, relatives_of
from retinue.model.text import message_of

IsPassing = Callable[[Exception], bool]

_BROKEN_CONNECTIONS = {"APIConnectionError", "TransportError", "ConnectionError", "TimeoutError"}
_KEY_HEADERS = ("authorization", "x-api-key", "api-key", "x-goog-api-key")
_MIN_KEY_CHARS = 8  # A shorter key is a placeholder, and may be a part of any word.


@dataclass(frozen=True, slots=True)
class Fault:
    """An error after which the same request may succeed."""

    is_rate_limit: bool
    retry_after: float | None


def fault_of(error: Exception, is_passing: IsPassing | None) -> Fault | None:
    """The passing fault that an error shows, or None if trying again cannot help.

    For a group of errors, as a fallback model raises, it is that of the first that may pass.
    """
    if members := members_of(error):
        faults = (fault_of(each, is_passing) for each in members if isinstance(each, Exception))
        return next(filter(None, faults), None)
    if _never_passes(error) or not (is_passing or _may_pass)(error):
        return None
    is_limit = _status_of(error) == 429 or any("RateLimit" in name for name in _class_names(error))
    return Fault(is_limit, _retry_after(error))


def is_passing_status(status: int) -> bool:
    """Whether a request that got this HTTP status may succeed if it is made again."""
    return status >= 500 or status in (408, 409, 429)


def is_too_large(error: Exception) -> bool:
    """OpenAI refuses a request above its tokens for a minute with a 429, however long one waits."""
    return _status_of(error) in (413, 429) and "request too large" in message_of(error).lower()


def _never_passes(error: Exception) -> bool:
    return (
        is_too_large(error)
        or "insufficient_quota" in f"{getattr(error, 'code', '')} {message_of(error)}"
        or _headers_of(error).get("x-should-retry") == "false"
    )


def _may_pass(error: Exception) -> bool:
    if status := _status_of(error):
        return is_passing_status(status)
    is_broken = not _BROKEN_CONNECTIONS.isdisjoint(_class_names(error))
    return is_broken or getattr(error, "is_retryable", False) is True


def _class_names(error: Exception) -> list[str]:
    return [kind.__name__ for kind in type(error).__mro__]


def _status_of(error: Exception) -> int | None:
    holders = (error, getattr(error, "response", None))
    statuses = (getattr(each, "status_code", None) for each in holders)
    return next((each for each in statuses if isinstance(each, int)), None)


def _headers_of(error: Exception) -> Mapping[str, str]:
    holders = (error, getattr(error, "response", None))
    found = (getattr(each, "headers", None) for each in holders)
    return next((each for each in found if isinstance(each, Mapping)), {})


def _retry_after(error: Exception) -> float | None:
    headers = _headers_of(error)
    readings: tuple[Callable[[], float], ...] = (
        lambda: float(getattr(error, "retry_after", "")),
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readings:
        with contextlib.suppress(KeyError, TypeError, ValueError):
            if not math.isnan(seconds := read()):
                return max(0, seconds)
    return None


def redacted(record: Any, error: BaseException) -> Any:
    """The record of an error, without the keys of its requests. Some providers quote them."""
    for key in set(_keys_of(error)):
        record = _without(key, record)
    return record


def _keys_of(error: BaseException) -> Iterator[str]:
    for each in relatives_of(error):
        headers = getattr(vars(each).get("request") or vars(each).get("_request"), "headers", {})
        keys = (str(headers.get(name, "")).rpartition(" ")[2] for name in _KEY_HEADERS)
        yield from (key for key in keys if len(key) >= _MIN_KEY_CHARS)


def _without(key: str, value: Any) -> Any:
    match value:
        case str():
            return value.replace(key, "[the key]")
        case list() | tuple():
            return [_without(key, each) for each in value]
        case {"status": _, "encoding": _, "body": str(encoded)}:  # A response, as it is stored.
            body = base64.b64decode(encoded).replace(key.encode(), b"[the key]")
            rest = _without(key, {**value, "body": None})
            return {**rest, "body": base64.b64encode(body).decode()}
        case dict():
            return {name: _without(key, each) for name, each in value.items()}
    return value

"""Reading a request's body: bounded in size, time, nesting and, for a scoped token, in values."""

import asyncio
import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.types import Scope

from retinue.gateway._guard import BEARER
from retinue.gateway._meter import declared_size
from retinue.gateway._quota import cost_of
from retinue.gateway._shared import SHARED
from retinue.gateway._tokens import Bearer
from retinue.model.codec import MAX_NESTING
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError

T = TypeVar("T")

_BODY_WITHIN_S = 60
_MAX_DEPTH = MAX_NESTING + 2  # A payload may be in a list, in the body.
_LONG_BYTES = 16 * 1024


class Read(Request):
    """A request whose body has been read, and is JSON whatever its `Content-Type` says."""

    def __init__(self, request: Request, body: bytes) -> None:
        super().__init__(_as_json(request.scope), request.receive)
        self._body = body if body.strip() else b"{}"
        self._bearer: Bearer = self.scope[BEARER]
        self.digest: str | None = None  # Of the body's value, if it has an Idempotency-Key.

    async def parse(self) -> None:
        quota = self._bearer.quota
        if quota is None or len(self._body) <= _LONG_BYTES:
            values = await self.decoding(self._parse)
        else:
            is_behind_another = quota.decoding.locked()
            async with quota.decoding:
                if is_behind_another:
                    quota.check_debt()
                await quota.wait_out_debt()
                values = await asyncio.to_thread(self._parse)
        if quota is not None:
            quota.charge(cost_of(0, values))

    async def decoding(self, work: Callable[[], T]) -> T:
        """Work on a long body is done in a thread, and for a scoped token one body at a time."""
        if len(self._body) <= _LONG_BYTES:
            return work()
        if (quota := self._bearer.quota) is None:
            return await asyncio.to_thread(work)
        async with quota.decoding:
            return await asyncio.to_thread(work)

    def _parse(self) -> int:
        token, values = self._bearer.token, 0
        try:
            text = self._body.decode(json.detect_encoding(self._body), "surrogatepass")
            if token is not None:
                values = _count_values(text, token.max_values)
            self._json = json.loads(text)
        except RecursionError:
            raise _too_deep() from None
        except InvalidPayload:
            raise
        except ValueError as error:
            message = f"The body is not JSON: {str(error)[:200]}."
            raise RetinueError(message, "invalid_json") from None
        if not isinstance(self._json, dict):
            kind = type(self._json).__name__
            raise InvalidArgument(f"The body must be a JSON object, not a {kind}.")
        if text.count("[") + text.count("{") > _MAX_DEPTH:
            _check_depth(self._json)
        if "idempotency-key" in self.headers:
            canonical = json.dumps(self._json, sort_keys=True)
            self.digest = hashlib.sha256(canonical.encode()).hexdigest()[:32]
        return values


def _as_json(scope: Scope) -> Scope:
    """Label the body JSON, as `curl -d` does not. No page can forge a form: it has no token."""
    others = [each for each in scope["headers"] if each[0] != b"content-type"]
    scope["headers"] = [*others, (b"content-type", b"application/json")]
    return scope


async def with_body(request: Request) -> Request:
    if request.method != "POST":
        return request
    limit = request.scope[SHARED].max_body_bytes
    read = Read(request, await receive_body(request, limit, _BODY_WITHIN_S))
    await read.parse()
    return read


async def receive_body(request: Request, limit: int, seconds: float) -> bytes:
    body = bytearray()
    _check_size(declared_size(request.headers), limit)
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), limit)
    except (TimeoutError, ClientDisconnect):
        message = f"The body did not arrive within {seconds} s."
        raise RetinueError(message, "request_timeout") from None
    return bytes(body)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InvalidPayload(
            f"The body is larger than the limit of {limit:,} bytes. Pass a reference to the data "
            "instead.",
            "payload_too_large",
        )


def _count_values(text: str, limit: int) -> int:
    """About how many values JSON text holds, without making them. Too many are refused."""
    plain = text.replace("\\\\", "").replace('\\"', "") if "\\" in text else text
    values = plain.count('"') // 4  # No quote is escaped now. A string under a key has four.
    if values <= limit:
        structure = "".join(plain.split('"')[::2])
        opened = structure.count("[") + structure.count("{")
        values = structure.count(",") + opened - structure.count("[]") - structure.count("{}")
    if values > limit:
        raise InvalidPayload(
            f"The body holds more than this token's limit of {limit:,} JSON values. Pass a "
            "reference to the data instead.",
            "payload_too_large",
        )
    return values


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(_MAX_DEPTH):
        inner = (each.values() if type(each) is dict else each for each in level)
        if not (level := [x for each in inner for x in each if type(x) in (dict, list)]):
            return
    raise _too_deep()


def _too_deep() -> InvalidPayload:
    return InvalidPayload(f"The body is nested more than {MAX_NESTING} levels deep. Flatten it.")

"""What every endpoint has in common: a bounded body, a deadline, and errors as problems."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import APIRouter, Path, Query
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import AfterValidator, Field
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Scope

from retinue.client.calls import PAGE
from retinue.gateway._replies import PROBLEMS, refusal, unavailable
from retinue.gateway._shared import SHARED
from retinue.model.codec import MAX_NESTING
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError
from retinue.model.text import MAX_NAME_CHARS, brief, check_name, printable

DEADLINE = "retinue.deadline"  # Its key in the scope.
PATIENCE_S = 15
_BODY_WITHIN_S = 60
_MAX_DEPTH = MAX_NESTING + 2  # A payload may be in a list, in the body.


def _name(value: str) -> str:
    return check_name("It", value)


_SIZED = {"minLength": 1, "maxLength": MAX_NAME_CHARS}
Name = Annotated[str, AfterValidator(_name), Field(json_schema_extra={**_SIZED})]
Segment = Annotated[
    str,
    Path(description="Percent-encoded, slashes too.", json_schema_extra=_SIZED),
    AfterValidator(lambda value: _name(unquote(value))),
]
Limit = Annotated[int, Query(ge=1, le=PAGE, description="A shorter page is the last.")]
After = Annotated[Name | None, Query(description="The last id of the page before.")]
Position = Annotated[int, Field(ge=0, le=2**53)]
Wait = Annotated[float, Query(ge=0, le=300, description="Seconds to wait before a 202.")]


def router(tag: str) -> APIRouter:
    return APIRouter(prefix="/v1", tags=[tag], route_class=Endpoint, responses=PROBLEMS)


class Endpoint(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                return await _in_time(handle, await _with_body(request))
            except RequestValidationError as error:
                return refusal(InvalidArgument(_describe(error)))
            except RetinueError as error:
                return refusal(error)

        return guarded


async def _in_time(
    handle: Callable[[Request], Coroutine[Any, Any, Response]], request: Request
) -> Response:
    try:
        async with asyncio.timeout(PATIENCE_S) as request.scope[DEADLINE]:
            return await handle(request)
    except TimeoutError:
        raise unavailable(f"The supervisor has not answered for {PATIENCE_S} s.") from None


class _Read(Request):
    """A request whose body has been read, and is JSON whatever its `Content-Type` says."""

    def __init__(self, request: Request, body: bytes) -> None:
        super().__init__(_as_json(request.scope), request.receive)
        self._body = body if body.strip() else b"{}"
        self._json = _parse(self._body)


def _as_json(scope: Scope) -> Scope:
    """`curl -d` calls it a form. No form can be forged, since a page cannot send the token."""
    others = [each for each in scope["headers"] if each[0] != b"content-type"]
    scope["headers"] = [*others, (b"content-type", b"application/json")]
    return scope


async def _with_body(request: Request) -> Request:
    if request.method != "POST":
        return request
    limit, body = request.scope[SHARED].max_body_bytes, bytearray()
    declared = request.headers.get("content-length", "")
    _check_size(int(declared[:19]) if declared.isdecimal() else 0, limit)
    try:
        async with asyncio.timeout(_BODY_WITHIN_S):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), limit)
    except (TimeoutError, ClientDisconnect):
        message = f"The body did not arrive within {_BODY_WITHIN_S} s."
        raise RetinueError(message, "request_timeout") from None
    return _Read(request, bytes(body))


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InvalidPayload(
            f"The body is larger than the limit of {limit:,} bytes. Pass a reference to the data "
            "instead.",
            "payload_too_large",
        )


def _parse(body: bytes) -> Any:
    try:
        value = json.loads(body)  # It knows UTF-16 and a BOM.
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise RetinueError(f"The body is not JSON: {str(error)[:200]}.", "invalid_json") from None
    if not isinstance(value, dict):
        raise InvalidArgument(f"The body must be a JSON object, not a {type(value).__name__}.")
    if body.count(b"[") + body.count(b"{") > _MAX_DEPTH:
        _check_depth(value)
    return value


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(_MAX_DEPTH):
        inner = (each.values() if type(each) is dict else each for each in level)
        if not (level := [x for each in inner for x in each if type(x) in (dict, list)]):
            return
    raise _too_deep()


def _too_deep() -> InvalidPayload:
    return InvalidPayload(f"The body is nested more than {MAX_NESTING} levels deep. Flatten it.")


def _describe(error: RequestValidationError) -> str:
    faults = []
    for fault in error.errors()[:3]:
        place, *path = fault["loc"]
        field = brief(".".join(map(str, path)))
        said = fault["msg"].removeprefix("Value error, ").rstrip(".")
        faults.append(f"{field} in the {place}: {said}." if path else f"The {place}: {said}.")
    return printable(" ".join(faults))

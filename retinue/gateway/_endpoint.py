"""What every endpoint has in common: a bounded body, a deadline, and errors as problems."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import APIRouter, Path, Query
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import AfterValidator, Field
from starlette.requests import Request
from starlette.responses import Response

from retinue.client.base.backend import PAGE
from retinue.gateway._body import with_body
from retinue.gateway._replies import PROBLEMS, refusal, unavailable
from retinue.model.errors import InvalidArgument, RetinueError
from retinue.model.text import MAX_NAME_CHARS, brief, check_name, printable
from retinue.protocol.filters import LAST_TIME

DEADLINE = "retinue.deadline"  # Its key in the scope.
PATIENCE_S = 15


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
Time = Annotated[float | None, Query(ge=0, le=LAST_TIME, description="Seconds since 1970.")]
Wait = Annotated[float, Query(ge=0, le=300, description="Seconds to wait before a 202.")]


def router(tag: str) -> APIRouter:
    return APIRouter(prefix="/v1", tags=[tag], route_class=Endpoint, responses=PROBLEMS)


class Endpoint(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                return await _in_time(handle, await with_body(request))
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


def _describe(error: RequestValidationError) -> str:
    faults = []
    for fault in error.errors()[:3]:
        place, *path = fault["loc"]
        field = brief(".".join(map(str, path)))
        said = fault["msg"].removeprefix("Value error, ").rstrip(".")
        faults.append(f"{field} in the {place}: {said}." if path else f"The {place}: {said}.")
    return printable(" ".join(faults))

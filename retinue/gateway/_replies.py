"""What the gateway answers: JSON, and for every error a status, a code and a message."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from retinue.gateway._quota import OverQuota
from retinue.model import errors
from retinue.model.errors import RetinueError
from retinue.protocol import wire

_STATUS_OF_CODE = {
    "invalid_json": 400,
    "unauthorized": 401,
    "request_timeout": 408,
    "payload_too_large": 413,
    "internal_error": 500,
    "unavailable": 503,
    "store_error": 503,
    "store_damaged": 503,
}
_STATUS_OF_TYPE: dict[type, int] = {
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.UnknownAgent: 404,
    errors.InvalidAgent: 422,
    errors.InvalidArgument: 422,
    errors.InvalidPayload: 422,
    errors.Overloaded: 429,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


@dataclass(frozen=True)
class Problem:
    """An error. `code` is stable, and `message` is for people."""

    code: str
    message: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The request cannot be read.",
        401: "The token is missing or wrong.",
        403: "The token may not do this. A scoped token also gets this for what does not exist.",
        404: "There is no such thing.",
        408: "The body came too slowly.",
        409: "It does not fit the present state, or its key was used with another body.",
        413: "The body or a payload is too large.",
        422: "An argument or a payload is invalid.",
        429: "A queue is full, or the token is over one of its limits. See `Retry-After`.",
        503: (
            "The supervisor or its store is unavailable, or the gateway is full. See `Retry-After`."
        ),
    }.items()
}
MAY_BE_PENDING: dict[int | str, dict[str, Any]] = {
    202: {"model": Problem, "description": "`wait` has passed. Make the same request again."}
}


class Reply(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return wire.dumps(content).encode()


def problem(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Reply:
    return Reply(Problem(code, message), status, {**_HEADERS.get(status, {}), **(headers or {})})


def pending(what: str) -> Reply:
    return problem(202, "pending", f"{what} To go on waiting, repeat the request.")


def unavailable(why: str) -> RetinueError:
    return RetinueError(f"{why} Try again, with the same id or Idempotency-Key.", "unavailable")


def refusal(error: RetinueError) -> Reply:
    if error.code == "store_damaged":  # Its message may name the store's files.
        error = RetinueError("The store is damaged. The operator's log has the cause.", error.code)
    elif error.code in errors.OUT_OF_REACH:
        error = unavailable("The deployment is not running.")
    if isinstance(error, OverQuota):
        return problem(429, error.code, str(error), {"Retry-After": str(error.retry_after_s)})
    status = _STATUS_OF_CODE.get(error.code) or _STATUS_OF_TYPE.get(type(error), 409)
    return problem(status, error.code, str(error))

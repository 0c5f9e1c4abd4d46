"""A model request as a step: its stream, its charge and its errors."""

import contextlib
from typing import Any

from pydantic_ai import ModelResponse, exceptions
from pydantic_ai.capabilities import TRANSIENT_MODEL_ERRORS
from pydantic_ai.durable_exec import JSON_CODEC
from pydantic_ai.exceptions import (
    ModelAPIError,
    ModelContextWindowExceededError,
    ModelHTTPError,
)

from retinue.integrations import Bridge
from retinue.integrations._bridge import Body
from retinue.integrations._faults import is_passing_status, is_too_large

_PASSING = (*TRANSIENT_MODEL_ERRORS, exceptions.ModelRequestTimeout)
_KEPT_HEADERS = ("retry-after", "retry-after-ms", "x-should-retry")  # Others may hold cookies.


def sender(bridge: Bridge, body: Body) -> Body:
    """The library's request, as `Bridge.request` wants it."""

    async def send() -> Any:
        try:
            value = await body()
        except ModelAPIError as error:
            raise _storable(error) from error.__cause__
        except exceptions.FallbackExceptionGroup as group:
            members = [_storable(e) for e in group.exceptions if isinstance(e, ModelAPIError)]
            overflows = (e for e in members if isinstance(e, ModelContextWindowExceededError))
            if not any(map(is_passing, members)) and (overflow := next(overflows, None)):
                raise overflow from overflow.__cause__  # The library compacts for no group.
            raise
        response: ModelResponse = JSON_CODEC.load(ModelResponse, value.get("response", value))
        if response.state == "incomplete":  # The library would take it for a whole one.
            why = "The stream ended before the response did."
            raise exceptions.ModelConnectionError(response.model_name or "", why)
        charge(bridge, response)
        return value

    return send


def charge(bridge: Bridge, response: ModelResponse) -> None:
    """Priced inside the step, so that newer prices cannot change a replay."""
    usage, usd = response.usage, response.usage.cost
    if usd is None and response.model_name:
        with contextlib.suppress(LookupError, ValueError):  # The price is not known.
            usd = response.cost().total_price
    bridge.charge(
        response.model_name or "",
        usage.input_tokens,
        usage.output_tokens,
        cached_tokens=usage.cache_read_tokens,
        usd=None if usd is None else float(usd),
    )


def is_passing(error: Exception) -> bool:
    final = exceptions.ModelQuotaExceededError | exceptions.ModelRequestRejectedError
    if isinstance(error, final):
        return False
    status = error.status_code if isinstance(error, ModelHTTPError) else 0
    return isinstance(error, _PASSING) or is_passing_status(status)


def _storable(error: ModelAPIError) -> ModelAPIError:
    for name in [each for each in vars(error) if each.startswith("_pydantic_ai_")]:
        delattr(error, name)  # The library's notes on this try, such as the text that it streamed.
    if not isinstance(error, ModelHTTPError):
        return error
    if error.headers is not None:
        error.headers = {k: v for k, v in error.headers.items() if k in _KEPT_HEADERS}
    if not is_too_large(error):
        return error
    overflow = ModelHTTPError.for_category(
        ModelContextWindowExceededError,
        status_code=error.status_code,
        model_name=error.model_name,
        body=error.body,
    )
    overflow.__cause__ = error.__cause__
    return overflow

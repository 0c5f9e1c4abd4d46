"""A model request as a step: its charge, its faults, and the one layer that retries it."""

import contextlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic_ai import ModelResponse, exceptions
from pydantic_ai.capabilities import TRANSIENT_MODEL_ERRORS
from pydantic_ai.durable_exec import JSON_CODEC
from pydantic_ai.exceptions import FallbackExceptionGroup, ModelAPIError, ModelHTTPError
from pydantic_core import to_jsonable_python

from retinue.actors.api.context import Context
from retinue.actors.changes.notes import Given
from retinue.actors.session.attempt import attempt_of
from retinue.actors.steps.steps import Step
from retinue.llm._streaming import retracting
from retinue.model.codec import PLAIN, from_json, to_json
from retinue.policies import Retry
from retinue.policies.retry import delay_of
from retinue.protocol.session_commands import Record

Body = Callable[[], Awaitable[Any]]

DEFAULT_RETRY = Retry(attempts=5, initial=0.5, cap=30, jitter=0.5)
# A rate limit uses no attempt. One that never lifts must still end in an error.
_MAX_RATE_LIMITS = 30
_PASSING = (*TRANSIENT_MODEL_ERRORS, exceptions.ModelRequestTimeout)
_PASSING_STATUSES = (408, 409, 429)
# Each comes before its own base.
_CATEGORIES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (
        exceptions.ModelRateLimitError,
        exceptions.ModelQuotaExceededError,
        exceptions.ModelOverloadedError,
        exceptions.ModelUnavailableError,
        exceptions.ModelServerError,
        exceptions.ModelTimeoutError,
        exceptions.ModelConnectionError,
        exceptions.ModelContextWindowExceededError,
        exceptions.ModelAuthenticationError,
        exceptions.ModelNotFoundError,
        exceptions.ModelSchemaTooComplexError,
        exceptions.ModelRequestRejectedError,
    )
}


class LibraryStep(Step):
    has_span = False  # pydantic-ai has its own around it.


class _RequestStep(LibraryStep):
    def record(self, result: Any) -> Record:
        """The pause commits with the fault, before the slot can go to another session."""
        record = Step.record(self, result)
        return record._replace(retry_after=result.get("pause"))


@dataclass(frozen=True, slots=True)
class Requests:
    """How one turn makes its model requests."""

    ctx: Context
    retry: Retry | None = DEFAULT_RETRY  # None if the pydantic-ai agent has its own.
    limiter: str | None = None
    secrets: tuple[str, ...] = ()
    given: Given | None = None  # What the run's tools may change.

    async def perform(self, name: str, body: Body) -> Any:
        attempt, failures, rate_limits = attempt_of(self.ctx), 0, 0
        while True:
            backoff = delay_of(self.retry or DEFAULT_RETRY, failures + rate_limits + 1, attempt.key)
            step = _RequestStep(attempt, name, self._try, (body, backoff), PLAIN)
            step.limiter = self.limiter
            outcome = await step.perform(())
            if (fault := outcome.get("fault")) is None:
                if outcome["tokens"] or outcome["usd"]:
                    await self.ctx.charge(outcome["tokens"], outcome["usd"])
                return outcome["value"]
            if "pause" in outcome:
                rate_limits += 1
            else:
                failures += 1
            may_retry = self.retry is not None and failures < self.retry.attempts
            if not (fault["passing"] and may_retry and rate_limits < _MAX_RATE_LIMITS):
                raise _error_of(fault)
            # The backoff has jitter, so those that were refused together come back apart.
            await attempt.journal.sleep((fault["details"]["retry_after"] or 0) + backoff)

    async def _try(self, body: Body, backoff: float) -> dict[str, Any]:
        try:
            with retracting():
                value = await body()
                response = _whole_response(value)
        except (ModelAPIError, FallbackExceptionGroup) as raised:
            if (error := _model_error_in(raised)) is None:
                raise
            outcome: dict[str, Any] = {"fault": _redacted(_fault_of(error), self.secrets)}
            if _is_rate_limit(error):
                outcome["pause"] = backoff if error.retry_after is None else error.retry_after
            return outcome
        return {"value": value, **_usage_of(response)}


def _whole_response(value: Any) -> ModelResponse:
    """The library would take half an answer for a whole one, if its stream closed in good order."""
    response: ModelResponse = JSON_CODEC.load(ModelResponse, value.get("response", value))
    if response.state == "incomplete":
        why = "The stream ended before the response did."
        raise exceptions.ModelConnectionError(response.model_name or "", why)
    return response


def _usage_of(response: ModelResponse) -> dict[str, float]:
    """Priced inside the step, so that newer prices cannot change a replay."""
    usd = response.usage.cost
    if usd is None and response.model_name:
        with contextlib.suppress(LookupError, ValueError):  # The price is not known.
            usd = response.cost().total_price
    return {"tokens": response.usage.total_tokens, "usd": float(usd or 0)}


def _model_error_in(error: Exception) -> ModelAPIError | None:
    """When every model of a fallback has failed, the fault that is most worth another try."""
    members = error.exceptions if isinstance(error, ExceptionGroup) else [error]
    errors = [each for each in members if isinstance(each, ModelAPIError)]
    return max(errors, key=_is_passing, default=None)


def _is_rate_limit(error: ModelAPIError) -> bool:
    is_limit = isinstance(error, exceptions.ModelRateLimitError) or _status_of(error) == 429
    return is_limit and _is_passing(error)


def _is_passing(error: ModelAPIError) -> bool:
    final = exceptions.ModelQuotaExceededError | exceptions.ModelRequestRejectedError
    if isinstance(error, final) or getattr(error, "provider_retry_hint", None) is False:
        return False
    status = _status_of(error) or 0
    return isinstance(error, _PASSING) or status >= 500 or status in _PASSING_STATUSES


def _status_of(error: ModelAPIError) -> int | None:
    return error.status_code if isinstance(error, ModelHTTPError) else None


def _fault_of(error: ModelAPIError) -> dict[str, Any]:
    """What the library's own handlers need of an error. Headers are left out: they hold cookies."""
    return {
        "category": next((n for n, kind in _CATEGORIES.items() if isinstance(error, kind)), None),
        "status": _status_of(error),
        "message": error.message,
        "passing": _is_passing(error),
        "details": {
            "model_name": error.model_name,
            "body": to_jsonable_python(error.body, fallback=str, bytes_mode="base64"),
            "provider_error_code": error.provider_error_code,
            "provider_error_type": error.provider_error_type,
            "retry_after": error.retry_after,
            "in_stream": error.in_stream,
        },
    }


def _redacted(fault: dict[str, Any], secrets: Iterable[str]) -> Any:
    """Some providers quote the key that they refuse."""
    text = to_json(fault)
    for secret in secrets:
        text = text.replace(to_json(secret)[1:-1], "[the key]")
    return from_json(text)


def _error_of(fault: dict[str, Any]) -> Exception:
    category = _CATEGORIES.get(fault["category"])
    if fault["status"] is not None:
        with contextlib.suppress(TypeError):  # No HTTP error has this category.
            return ModelHTTPError.for_category(
                category, status_code=fault["status"], **fault["details"]
            )
    error: Exception = (category or ModelAPIError)(message=fault["message"], **fault["details"])
    return error

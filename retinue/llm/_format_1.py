"""Replaying a model's fault from a journal of format 1, which holds it as a step's result."""

import contextlib
from typing import Any

from pydantic_ai import exceptions
from pydantic_ai.exceptions import ModelAPIError, ModelHTTPError

_MAX_RATE_LIMITS = 30
DEFAULT_ATTEMPTS = 5


class OldFaults:
    """The faults of one request that format 1 recorded as results."""

    def __init__(self, attempts: int) -> None:
        self._attempts = attempts
        self._failures = self._rate_limits = 0

    def wait_after(self, outcome: dict[str, Any]) -> float:
        """The seconds until the next try. It raises the fault if that release made no other."""
        fault = outcome["fault"]
        self._rate_limits += "pause" in outcome
        self._failures += "pause" not in outcome
        has_tries = self._failures < self._attempts and self._rate_limits < _MAX_RATE_LIMITS
        if not (fault["passing"] and has_tries):
            raise _error_of(fault)
        return float(min(fault["details"]["retry_after"] or 1, 300))


def _error_of(fault: dict[str, Any]) -> Exception:
    category = getattr(exceptions, fault["category"] or "", None)
    if fault["status"] is not None:
        with contextlib.suppress(TypeError):  # No HTTP error has this category.
            return ModelHTTPError.for_category(
                category, status_code=fault["status"], **fault["details"]
            )
    error: Exception = (category or ModelAPIError)(message=fault["message"], **fault["details"])
    return error

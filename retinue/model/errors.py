"""Every error that Retinue raises. Each has a stable `code`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from retinue.model.items import Decision
    from retinue.model.sessions import Completion


class RetinueError(Exception):
    """The base of all Retinue's errors. `code` is stable; the message is for people."""

    code = "error"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code


class InvalidArgument(RetinueError, ValueError):
    """An argument, an option or a policy is out of range or of the wrong type."""

    code = "invalid_argument"


class InvalidAgent(RetinueError, TypeError):
    """An agent is defined wrongly, or cannot be shipped to a worker."""

    code = "invalid_agent"


class InvalidPayload(RetinueError, ValueError):
    """A payload does not fit its type, cannot become JSON, or is too large."""

    code = "invalid_input"


class InvalidCall(RetinueError, RuntimeError):
    """A call was made where it cannot work, such as I/O outside a step."""

    code = "invalid_call"


class UnknownAgent(RetinueError, LookupError):
    """The app was not given this agent."""

    code = "unknown_agent"


class NotFound(RetinueError, LookupError):
    """No session, schedule, grant or dead letter has this id."""

    code = "unknown_session"


class IdConflict(RetinueError):
    """This id already names a run of another agent or input."""

    code = "id_conflict"


class NotAConversation(RetinueError):
    """Only a conversation can hold a route."""

    code = "not_a_conversation"


class Forbidden(RetinueError):
    """The caller has no authority over the target."""

    code = "forbidden"


class Overloaded(RetinueError):
    """A queue or a mailbox is full. Nothing was changed, so the call can be made again."""

    code = "overloaded"


class StoreError(RetinueError):
    """The store cannot be opened, read or written."""

    code = "store_error"


class StartFailed(RetinueError):
    """The deployment could not start."""

    code = "start_failed"


class StepFailed(RetinueError):
    """A step raised an exception that is not plain data. It usually has its own class too."""

    code = "step_failed"


class ValueNotStored(RetinueError):
    """Code used a value that is never stored: a secret, or an exception's connection."""

    code = "value_not_stored"


class OutcomeUnknown(RetinueError):
    """A crash interrupted a step that may run only once. It may or may not have had its effect."""

    code = "outcome_unknown"


class Undeliverable(RetinueError):
    """Raised by a surface: this item can never be shown, so it becomes a dead letter."""

    code = "undeliverable"

    def __init__(self, why: str) -> None:
        super().__init__(why)


class RetryAfter(RetinueError):
    """Raise this in a step or a surface to be tried again after `seconds`. It uses no attempt."""

    code = "retry_after"

    def __init__(self, seconds: float) -> None:
        if not isinstance(seconds, int | float) or not math.isfinite(seconds):
            raise InvalidArgument(f"RetryAfter takes a number of seconds, not {seconds!r}.")
        self.seconds = max(0.0, float(seconds))
        super().__init__(f"Try again after {self.seconds:g} s.")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.seconds,)


class SessionFailed(RetinueError):
    """A session ended without a result. `completion` says why, and `code` is its reason."""

    code = "session_failed"

    def __init__(self, completion: Completion[Any]) -> None:
        super().__init__(completion.summary, completion.reason)
        self.completion = completion
        if completion.traceback:
            self.add_note(completion.traceback.rstrip())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.completion,), {"args": self.args}


def failure_with_advice(completion: Completion[Any], advice: str) -> SessionFailed:
    """A `SessionFailed` whose message ends with a line on what to do, if there is one."""
    error = SessionFailed(completion)
    error.args = (f"{error}\n{advice}",) if advice else error.args
    return error


class Escalated(RetinueError):
    """A group used up its restarts. `completion` is that of the member that failed last."""

    code = "escalated"

    def __init__(self, completion: Completion[Any]) -> None:
        super().__init__(f"The group used up its restarts: {completion.summary}")
        self.completion = completion

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.completion,)


class NotAnswered(RetinueError):
    """A question ended with no answer. `decision` says why."""

    code = "not_answered"

    def __init__(self, decision: Decision) -> None:
        note = f" The note: {decision.note}" if decision.note else ""
        super().__init__(f"The question was not answered ({decision.reason}).{note}")
        self.decision = decision

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.decision,)


# The codes that say that a client has no deployment any more, whatever it asked.
OUT_OF_REACH = ("closed", "supervisor_lost", "other_release", "store_in_use", "store_damaged")

_BY_CODE: dict[str, type[RetinueError]] = {
    "invalid_argument": InvalidArgument,
    "empty_text": InvalidArgument,
    "invalid_agent": InvalidAgent,
    "invalid_input": InvalidPayload,
    "invalid_result": InvalidPayload,
    "payload_too_large": InvalidPayload,
    "invalid_call": InvalidCall,
    "not_blocked": InvalidCall,
    "nothing_to_retry": InvalidCall,
    "cannot_retry": InvalidCall,
    "still_ending": InvalidCall,
    "over_budget": InvalidCall,
    "has_ended": InvalidCall,
    "not_paused": InvalidCall,
    "unknown_agent": UnknownAgent,
    "unknown_session": NotFound,
    "unknown_message": NotFound,
    "unknown_grant": NotFound,
    "unknown_schedule": NotFound,
    "unknown_dead_letter": NotFound,
    "id_conflict": IdConflict,
    "not_a_conversation": NotAConversation,
    "forbidden": Forbidden,
    "unauthorized": Forbidden,
    "overloaded": Overloaded,
    "rate_limited": Overloaded,
    "mailbox_full": Overloaded,
    "store_error": StoreError,
    "store_damaged": StoreError,
    "start_failed": StartFailed,
    "step_failed": StepFailed,
    "outcome_unknown": OutcomeUnknown,
}


def error_for(code: str, message: str) -> RetinueError:
    """Rebuild an error that crossed a process or was read from a journal."""
    return _BY_CODE.get(code, RetinueError)(message, code)

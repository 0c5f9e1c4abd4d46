"""Reading a completion from the form in which it is stored and sent."""

from collections.abc import Callable
from typing import Any

from retinue.model.sessions import Completion, Usage
from retinue.model.statuses import Status

_NO_USAGE = Usage()


def read_completion(
    data: dict[str, Any],
    payload: str | None,
    decode: Callable[[str, str], Any],
    index: int | None = None,
) -> Completion[Any]:
    """`decode` takes the agent's name and the result's JSON."""
    status = Status(data["status"])
    has_result = payload is not None and status is Status.COMPLETED
    return Completion(
        session_id=data["id"],
        agent=data["agent"],
        label=data.get("label"),
        status=status,
        result=decode(data["agent"], payload or "") if has_result else None,
        reason=data.get("reason"),
        error=data.get("error"),
        pending_steer=list(data.get("pending_steer", ())),
        usage=Usage(*data["usage"]) if "usage" in data else _NO_USAGE,
        summary=_summary(data, status),
        traceback=data.get("traceback"),
        index=index,
        retries=data.get("retries", 0),
    )


def _summary(data: dict[str, Any], status: Status) -> str:
    name = f"{data['agent']} ({data['label']})" if "label" in data else data["agent"]
    verb = _VERBS[status]
    if "retries" in data and "owner" in data:  # Its owner may have had an earlier report.
        verb = f"was retried, and {verb}"
    summary = f"{name} {verb}: {data['error']}" if "error" in data else f"{name} {verb}."
    if "pending_steer" in data:
        quoted = ", ".join(f'"{text}"' for text in data["pending_steer"])
        summary += f"\nIt ended before it saw these steers: {quoted}"
    return summary


_VERBS = {
    Status.COMPLETED: "completed",
    Status.FAILED: "failed",
    Status.CANCELLED: "was cancelled",
    Status.TIMED_OUT: "timed out",
    Status.REFUSED: "was refused",
}

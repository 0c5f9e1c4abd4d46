"""A span for each delegate and each turn, made when its end has committed.

Only the supervisor sees every end once: that of a session that was refused, or whose worker died.
"""

from typing import Any

from opentelemetry.context import Context
from opentelemetry.trace import Span, StatusCode

from retinue.model.statuses import FINAL, Kind, Status
from retinue.protocol.values import is_blob
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import Changes
from retinue.supervisor.core.state.rows import SessionRow
from retinue.telemetry.spans import Spans, content, identified, ids_of, nanoseconds

_FAULTS = (Status.FAILED, Status.TIMED_OUT, Status.REFUSED)
_NOTED = frozenset(
    {"blocked", "fenced", "gate_approved", "gate_opened", "gate_rejected", "restarted"}
    | {"steer_queued", "steer_returned", "stop_requested", "turn_began"}
)
_MOST_NOTES = 64


class SessionSpans:
    def __init__(self, spans: Spans) -> None:
        self._spans = spans
        self._state: State
        self._notes: dict[str, list[tuple[str, dict[str, str], float]]] = {}

    def committed(self, state: State, changes: Changes) -> None:
        self._state = state
        for _, time, kind, session_id, reason, data in changes.events:
            if (session := self._state.sessions.get(session_id or "")) is None:
                continue
            if kind in FINAL:
                self._end_delegate(session, time)
            elif kind == "turn_ended":
                self._end_turn(session, time, reason, data)
            elif kind in _NOTED and session.tree_id and session.ended_at in (None, time):
                self._note(session, kind, time, {"reason": reason, "id": data.get("id")})

    def _note(self, session: SessionRow, kind: str, time: float, about: dict[str, Any]) -> None:
        if len(notes := self._notes.setdefault(session.id, [])) < _MOST_NOTES:
            notes.append((kind, {name: value for name, value in about.items() if value}, time))

    def _end_delegate(self, session: SessionRow, time: float) -> None:
        span = self._start(session, session.tree_id or "", session.created_at)
        span.set_attribute("retinue.restarts", session.accounts.restarts)
        _add_usage(span, session.accounts.tokens, session.accounts.usd)
        for name, payload in (("input", session.payload), ("result", session.attempt.result)):
            if self._spans.has_content and payload is not None and not is_blob(payload):
                span.set_attribute(f"retinue.{name}", content(payload))
        _, reason, error, *_ = session.ending or (None, None, None)
        self._end(span, session, session.status, reason, error, time)

    def _end_turn(
        self, session: SessionRow, time: float, reason: str | None, data: dict[str, Any]
    ) -> None:
        # A supervisor that took over in the middle of the turn knows only of the attempt.
        began = [at for kind, _, at in self._notes.get(session.id, ()) if kind == "turn_began"]
        start = began[-1] if began else data["started_at"] or time
        span = self._start(session, data["turn_id"], start)
        if (tree := self._state.trees.get(data["turn_id"])) is not None:
            _add_usage(span, tree.tokens, tree.usd)
        self._end(span, session, Status(data["status"]), reason, data["error"], time)

    def _start(self, session: SessionRow, tree_id: str, time: float) -> Span:
        root = self._state.sessions.get(session.root_id, session)
        tree = tree_id, root.created_at
        above = self._spans.below(ids_of(*tree, session.lineage[-1])) if session.lineage else None
        attributes = {
            "gen_ai.operation.name": "invoke_agent",
            "gen_ai.agent.name": session.agent,
            "gen_ai.conversation.id": root.id if root.kind is Kind.CONVERSATION else None,
            "retinue.session.id": session.id,
            "retinue.session.label": session.label,
            "retinue.tree.id": tree_id,
        }
        with identified(ids_of(*tree, session.id)):
            return self._spans.tracer.start_span(
                f"invoke_agent {session.agent}",
                above or Context(),
                attributes={name: value for name, value in attributes.items() if value},
                start_time=nanoseconds(time),
            )

    def _end(
        self,
        span: Span,
        session: SessionRow,
        status: Status,
        reason: str | None,
        error: str | None,
        time: float,
    ) -> None:
        for kind, about, at in self._notes.pop(session.id, ()):
            span.add_event(kind, about, nanoseconds(at))
        span.set_attribute("retinue.status", status.value)
        if status in _FAULTS:
            span.set_attribute("error.type", reason or status.value)
            # An exception's text may quote a payload.
            told = content(error) if error and self._spans.has_content else reason
            span.set_status(StatusCode.ERROR, told)
        span.end(nanoseconds(time))


def _add_usage(span: Span, tokens: int, usd: float) -> None:
    """Add the session's spend to its span.

    It is not named `gen_ai.usage`, which a backend would add to that of the requests below.
    """
    span.set_attributes({"retinue.usage.tokens": tokens, "retinue.usage.usd": usd})

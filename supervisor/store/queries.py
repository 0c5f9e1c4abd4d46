"""Reads for clients and workers. Each runs in one snapshot, and returns blobs as their content."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from retinue.model import inspection, items, records
from retinue.model.codec import from_json
from retinue.model.errors import Forbidden, NotFound
from retinue.model.schedules import Schedule
from retinue.model.sessions import Info, Usage
from retinue.model.statuses import UNDER_WAY, Kind, Status
from retinue.model.transcripts import Line
from retinue.protocol import requests
from retinue.protocol.link import Reply
from retinue.protocol.requests import Request
from retinue.protocol.revivals import FailedTurn, PlannedRetry
from retinue.protocol.values import Entry
from retinue.protocol.viewers import Owner
from retinue.supervisor.core.approvals import prompts
from retinue.supervisor.core.schedules.records import view as schedule_of
from retinue.supervisor.core.state.rows import DeadLetterRow, SessionRow
from retinue.supervisor.store import (
    checks,
    details,
    mentions,
    owners,
    payloads,
    retry_plans,
    spend,
    tables,
    timelines,
    transcripts,
)
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.mentions import EVENT_COLUMNS, event_of
from retinue.supervisor.store.pauses import Pauses
from retinue.supervisor.store.search import Search

_ENTRIES_PER_PAGE = 10_000
_BYTES_PER_PAGE = 32 * 1024 * 1024


class Queries:
    def __init__(self, database: Database, live: Callable[[], Mapping[str, SessionRow]]) -> None:
        """`live` gives the sessions in memory, for their progress, which is never stored."""
        self.database = database
        self._live = live
        self._pauses = Pauses(database)

    def answer(self, request: Request[Reply]) -> Reply:
        with self.database.transaction(write=False):
            self._pauses = Pauses(self.database)
            reply: Reply = _ANSWERS[type(request)](self, request)
        return reply

    def _text(self, payload: Any) -> Any:
        return payloads.text(self.database, payload)

    def _value(self, payload: str | None) -> Any:
        return None if payload is None else from_json(self._text(payload))

    def _session(self, id: str) -> SessionRow:
        found = tables.SESSIONS.read(self.database, "id = ?", [id])
        if not found:
            raise NotFound(f"No session has the id {id!r}. It may have been pruned.")
        return found[0]

    def blob(self, request: requests.ReadBlob) -> Any:
        return self._text(request.reference)

    def turn(self, request: requests.ReadTurn) -> requests.TurnData:
        session, id = self._session(request.session_id), [request.session_id]
        opening = tables.MESSAGES.read(self.database, "session_id = ? AND stage = 'opening'", id)
        state = self.database.rows("SELECT key, payload FROM state WHERE session_id = ?", id)
        return requests.TurnData(
            self._text(
                session.attempt.result if session.status is Status.DELIVERING else session.payload
            ),
            tuple(each.encoded._replace(payload=self._text(each.payload)) for each in opening),
            session.memory_version,
            {key: self._text(payload) for key, payload in state},
            self._history(session.id, 0, session.history_length),
        )

    def _history(self, session_id: str, start: int, end: int) -> list[str]:
        found = self.database.rows(
            "SELECT payload FROM history WHERE session_id = ? AND position >= ? AND position < ? "
            "ORDER BY position",
            (session_id, start, end),
        )
        return [self._text(payload) for (payload,) in found]

    def journal(self, request: requests.ReadJournal) -> list[Entry]:
        found = self.database.rows(
            "SELECT position, time, operation, call, kind, data, payload FROM journal "
            "WHERE session_id = ? AND turn = ? AND attempt = ? AND position >= ? "
            f"ORDER BY position LIMIT {_ENTRIES_PER_PAGE}",
            (request.session_id, request.turn, request.attempt, request.position),
        )
        entries, size = [], 0
        for position, time, operation, call, kind, data, payload in found:
            text = self._text(payload)
            entries.append(Entry(position, time, operation, call, kind, self._value(data), text))
            size += len(text or "")
            if size > _BYTES_PER_PAGE:
                break
        return entries

    def workspace(self, request: requests.ReadWorkspace) -> tuple[str | None, dict[str, str]]:
        found = tables.WORKSPACES.read(self.database, "key = ?", [request.key])
        return (found[0].sandbox_id, found[0].files) if found else (None, {})

    def info(self, request: requests.ReadInfo) -> Info:
        session = self._session(request.session_id)
        if request.reader_id not in (None, session.id, *session.lineage):
            raise Forbidden(f"{session.id} is not a descendant of {request.reader_id}.")
        info = self._info(session, request.depth, request.width)
        if request.viewer is None or session.kind is not Kind.CONVERSATION:
            return info
        # Each turn's children are those of whoever commissioned it.
        found = owners.of_sessions(self.database, [child.id for child in info.children])
        own = [child for child in info.children if request.viewer.sees(found[child.id])]
        return replace(info, children=own)

    def _info(self, session: SessionRow, depth: int = 0, width: int | None = None) -> Info:
        status, counts = self._pauses.status_of(session), self._pauses.counts_of(session)
        children = self._children(session, width) if depth > 0 and session.accounts.below else []
        reason, error = self._pauses.why(session) if status is Status.PAUSED else _why(session)
        live = self._live().get(session.id)
        is_bound = session.kind is Kind.CONVERSATION and self._holder(session.route) == session.id
        return Info(
            id=session.id,
            agent=session.agent,
            label=session.label,
            kind=session.kind,
            status=status,
            reason=reason,
            parent_id=session.parent_id,
            restarts=session.accounts.restarts,
            usage=Usage(session.accounts.tokens, session.accounts.usd),
            counts=counts,
            children=[self._info(child, depth - 1, width) for child in children],
            error=error,
            progress=live.attempt.progress if live else None,
            route=session.route if is_bound else None,
            created_at=session.created_at,
            ended_at=session.ended_at,
            retries=session.accounts.retries,
            own_usage=_own_usage(session),
            tags=session.tags or {},
        )

    def _children(self, parent: SessionRow, width: int | None) -> list[SessionRow]:
        if width is None:
            return tables.SESSIONS.read(self.database, "parent_id = ?", [parent.id])
        under_way = ", ".join(f"'{status}'" for status in UNDER_WAY if status != Status.QUEUED)
        first = f"status IN ({under_way}) DESC, status = 'queued', status = 'completed', seq"
        tail = f"ORDER BY {first} LIMIT {width:d}"
        chosen = tables.SESSIONS.read(self.database, "parent_id = ?", [parent.id], tail)
        return sorted(chosen, key=lambda each: each.seq)

    def detail(self, request: requests.ReadDetail) -> inspection.Detail:
        session = self._session(request.session_id)
        return details.detail(self.database, session, self._info(session))

    def steps(self, request: requests.ReadSteps) -> list[inspection.JournalEntry]:
        session = self._session(request.session_id)
        return details.steps(self.database, session, request.before, request.limit, request.whole)

    def mail(self, request: requests.ReadMail) -> list[inspection.MailboxEntry]:
        return details.mail(
            self.database, self._session(request.session_id), request.after, request.limit
        )

    def steers(self, request: requests.ReadSteers) -> list[inspection.SteerEntry]:
        return details.steers(
            self.database, self._session(request.session_id), request.before, request.limit
        )

    def timeline(self, request: requests.ReadTimeline) -> inspection.Timeline:
        return timelines.timeline(self.database, self._session(request.session_id), request.limit)

    def owner(self, request: requests.ReadOwner) -> Owner | None:
        return owners.of_sessions(self.database, [request.session_id]).get(request.session_id)

    def gate_owner(self, request: requests.ReadGateOwner) -> Owner | None:
        return owners.of_gate(self.database, request.gate_id)

    def sessions(self, request: requests.ReadSessions) -> list[Info]:
        search = Search(self.database, self._pauses, request, None)
        found, position = search.scan(self._seq_of(request.after), request.limit)
        while position is not None and len(found) < request.limit:
            more, position = search.scan(position, request.limit - len(found))
            found += more
        return [*map(self._info, found)]

    def _seq_of(self, session_id: str | None) -> int | None:
        return None if session_id is None else self._session(session_id).seq

    def scan(self, request: requests.Scan) -> requests.Scanned:
        page, viewer, position = request.page, request.viewer, request.position
        if isinstance(page, requests.ReadDeadLetters):
            start = page.after if position is None else position
            letters, end = owners.scan_dead_letters(self.database, viewer, start, page.limit)
            return requests.Scanned([self._dead_letter(x, viewer is None) for x in letters], end)
        after = self._seq_of(page.after) if position is None else position
        found, end = Search(self.database, self._pauses, page, viewer).scan(after, page.limit)
        return requests.Scanned([*map(self._info, found)], end)

    def input(self, request: requests.ReadInput) -> tuple[str, str | None]:
        session = self._session(request.session_id)
        return session.agent, self._text(session.payload)

    def result(self, request: requests.ReadResult) -> Any:
        return self._text(self._session(request.session_id).attempt.result)

    def usage(self, request: requests.ReadUsage) -> dict[str, Usage]:
        return spend.usage(self.database, request)

    def transcript(self, request: requests.ReadTranscript) -> list[Line]:
        return transcripts.read(self.database, request)

    def events(self, request: requests.ReadEvents) -> list[records.Event]:
        only = [] if request.session_id is None else [request.session_id]
        found = self.database.rows(
            f"SELECT {EVENT_COLUMNS} FROM events WHERE seq > ? "
            f"{'AND session_id = ?' if only else ''} ORDER BY seq LIMIT ?",
            [request.after, *only, request.limit],
        )
        return [*map(event_of, found)]

    def trail(self, request: requests.ReadTrail) -> requests.Trail:
        [(latest,)] = self.database.rows("SELECT event_seq FROM meta")
        after = latest if request.after is None else request.after
        if request.viewer is not None and request.session_id is None:
            rows, end = owners.scan_events(self.database, request.viewer, after, latest)
            return requests.Trail(
                [(event_of(row), owner) for row, owner in rows], end, end < latest
            )
        events = self.events(requests.ReadEvents(after, request.session_id, request.limit))
        found = owners.of_sessions(self.database, [each.session_id or "" for each in events])
        end = events[-1].seq if len(events) == request.limit else max(latest, after)
        owned = [(each, found.get(each.session_id or "")) for each in events]
        return requests.Trail(owned, end, end < latest)

    def mentions(self, request: requests.ReadMentions) -> requests.Scanned:
        return mentions.scan(self.database, request)

    def dead_letters(self, request: requests.ReadDeadLetters) -> list[records.DeadLetter]:
        tail = f"ORDER BY seq LIMIT {request.limit:d}"
        found = tables.DEAD_LETTERS.read(self.database, "seq > ?", [request.after], tail)
        return [*map(self._dead_letter, found)]

    def _dead_letter(self, row: DeadLetterRow, is_for_operator: bool = True) -> records.DeadLetter:
        data, payload = dict(row.data), self._value(row.payload)
        if is_for_operator and "error" in row.source:  # An exception's text is not for the person.
            data["error"] = row.source["error"]
        if "text" in data and data["text"] is None:  # A long reply is kept as a payload.
            data["text"], payload = payload, None
        if row.kind == "said" and "files" in data:  # Their content stays in the store.
            payload = payload["payload"]
        where = (row.session_id, row.route, data.pop("text", None))
        return records.DeadLetter(row.id, row.time, row.kind, row.reason, *where, payload, data)

    def count_dead_letters(self, request: requests.CountDeadLetters) -> int:
        some = f"SELECT 1 FROM dead_letters LIMIT {requests.MAX_COUNTED:d}"
        return int(self.database.rows(f"SELECT COUNT(*) FROM ({some}) AS counted")[0][0])

    def _holder(self, key: str | None) -> str | None:
        found = tables.ROUTES.read(self.database, "key = ?", [key])
        if not found:
            return None
        # Should the route point at a delegate, answer as the supervisor will once it repairs it.
        root = self._session(self._session(found[0].session_id).root_id)
        return root.id if root.kind is Kind.CONVERSATION else None

    def route(self, request: requests.ReadRoute) -> str | None:
        return self._holder(request.key)

    def conversations(self, request: requests.ReadConversations) -> list[Info]:
        tail = f"ORDER BY seq DESC LIMIT {request.limit:d}"
        visits = tables.VISITS.read(self.database, "key = ?", [request.key], tail)
        return [self._info(self._session(visit.session_id)) for visit in visits]

    def history(self, request: requests.ReadHistory) -> list[Any]:
        id = self._holder(request.key)
        return [] if id is None else self._history_page(id, request)

    def session_history(self, request: requests.ReadSessionHistory) -> list[Any]:
        return self._history_page(request.session_id, request)

    def _history_page(
        self, id: str, request: requests.ReadHistory | requests.ReadSessionHistory
    ) -> list[Any]:
        end = self._session(id).history_length
        start = request.after if request.last is None else max(request.after, end - request.last)
        if request.limit is not None:
            end = min(end, start + request.limit)
        return [from_json(text) for text in self._history(id, start, end)]

    def prompts(self, request: requests.ReadPrompts) -> list[items.Prompt]:
        # If that prompt was pruned meanwhile, beginning again repeats some and misses none.
        last = tables.GATES.find(self.database, "id", filter(None, [request.after]))
        where = "open AND decision IS NULL AND seq > ?"
        values: list[Any] = [last[0].seq if last else -1]
        if request.key is not None:
            where, values = f"{where} AND route = ?", [*values, request.key]
        tail = "ORDER BY seq LIMIT ?"
        return [
            replace(prompts.prompt_of(gate), detail=self._value(gate.payload))
            for gate in tables.GATES.read(self.database, where, [*values, request.limit], tail)
        ]

    def question(self, request: requests.ReadQuestion) -> dict[str, Any] | None:
        found = tables.GATES.read(self.database, "id = ?", [request.prompt_id])
        return prompts.prompt_of(found[0]).schema if found else None

    def channel_notes(self, request: requests.ReadChannelNotes) -> dict[str, Any]:
        found = tables.CHANNEL_NOTES.read(self.database, "channel = ?", [request.channel])
        return {each.key: from_json(each.value) for each in found}

    def grants(self, request: requests.ReadGrants) -> list[items.Grant]:
        return [
            items.Grant(
                id=each.id,
                scope=each.scope,
                principal=each.principal,
                action=each.data.get("action"),
                detail=self._value(each.payload),
                conversation_id=each.root_id,
                route=each.route,
                by=each.granted_by,
                expires_at=each.expires_at,
            )
            for each in tables.GRANTS.read(self.database)
        ]

    def schedules(self, request: requests.ReadSchedules) -> list[Schedule]:
        terms = {
            "key > ?": request.after,
            "route = ?": request.route,
            "principal = ? AND text IS NOT NULL": request.principal,
        }
        given = {term: str(value) for term, value in terms.items() if value is not None}
        where, tail = " AND ".join(["TRUE", *given]), f"ORDER BY key LIMIT {request.limit:d}"
        found = tables.SCHEDULES.read(self.database, where, [*given.values()], tail)
        return [*map(schedule_of, found)]

    def schedule(self, request: requests.ReadSchedule) -> Schedule | None:
        found = tables.SCHEDULES.read(self.database, "key = ?", [request.key])
        return schedule_of(found[0]) if found else None

    def retry_plan(self, request: requests.PlanRetry) -> PlannedRetry:
        return retry_plans.plan_retry(self.database, request.retry)

    def failed_turn(self, request: requests.ReadFailedTurn) -> FailedTurn | None:
        return retry_plans.plan_redelivery(self.database, request.dead_letter_id)

    def check(self, request: requests.Check) -> list[str]:
        return checks.violations(self.database)


def _own_usage(session: SessionRow) -> Usage:
    """What the session spent itself, without its descendants.

    The migration derives that by subtraction, which a hand-off may have taken below 0.
    """
    tokens, usd = session.accounts.own_tokens or 0, session.accounts.own_usd or 0.0
    return Usage(max(tokens, 0), max(round(usd, 12), 0.0))


def _why(session: SessionRow) -> tuple[str | None, str | None]:
    if session.status is Status.BLOCKED and session.attempt.blocked:
        return session.attempt.blocked[0], session.attempt.blocked[1]
    if session.status.is_final and session.ending:
        return session.ending.reason, session.ending.error
    return None, None


_ANSWERS: dict[type, Callable[[Queries, Any], Any]] = {
    requests.Check: Queries.check,
    requests.CountDeadLetters: Queries.count_dead_letters,
    requests.PlanRetry: Queries.retry_plan,
    requests.ReadBlob: Queries.blob,
    requests.ReadChannelNotes: Queries.channel_notes,
    requests.ReadConversations: Queries.conversations,
    requests.ReadDeadLetters: Queries.dead_letters,
    requests.ReadDetail: Queries.detail,
    requests.ReadEvents: Queries.events,
    requests.ReadFailedTurn: Queries.failed_turn,
    requests.ReadGateOwner: Queries.gate_owner,
    requests.ReadGrants: Queries.grants,
    requests.ReadHistory: Queries.history,
    requests.ReadInfo: Queries.info,
    requests.ReadInput: Queries.input,
    requests.ReadJournal: Queries.journal,
    requests.ReadMail: Queries.mail,
    requests.ReadMentions: Queries.mentions,
    requests.ReadOwner: Queries.owner,
    requests.ReadPrompts: Queries.prompts,
    requests.ReadQuestion: Queries.question,
    requests.ReadResult: Queries.result,
    requests.ReadRoute: Queries.route,
    requests.ReadSchedule: Queries.schedule,
    requests.ReadSchedules: Queries.schedules,
    requests.ReadSessionHistory: Queries.session_history,
    requests.ReadSessions: Queries.sessions,
    requests.ReadSteers: Queries.steers,
    requests.ReadSteps: Queries.steps,
    requests.ReadTimeline: Queries.timeline,
    requests.ReadTrail: Queries.trail,
    requests.ReadTranscript: Queries.transcript,
    requests.ReadTurn: Queries.turn,
    requests.ReadUsage: Queries.usage,
    requests.ReadWorkspace: Queries.workspace,
    requests.Scan: Queries.scan,
}

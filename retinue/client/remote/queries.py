"""Each request as a GET from a gateway. A long list is read a page at a time."""

import contextlib
from typing import Any

from retinue.client.base.backend import MAX_PAGE, PAGE
from retinue.client.remote.transport import Transport, path_of
from retinue.model.codec import to_json
from retinue.model.codec.json_text import Sections
from retinue.model.errors import Forbidden, InvalidCall, NotFound
from retinue.model.inspection import Detail, JournalEntry, MailboxEntry, SteerEntry
from retinue.model.items import Grant, Prompt
from retinue.model.principals import OPERATOR
from retinue.model.records import DeadLetter, Event, Health
from retinue.model.schedules import Schedule
from retinue.model.sessions import Info, Usage
from retinue.model.transcripts import Line
from retinue.protocol import requests, wire
from retinue.protocol.filters import SessionFilter

_ALL = 2**62


async def ask(transport: Transport, request: Any) -> Any:
    async def get(kind: Any, *path: str, **query: Any) -> Any:
        return wire.read(kind, await transport.get(path_of(*path), **query))

    async def pages(kind: Any, *path: str, limit: int = _ALL, by: str = "id", **query: Any) -> Any:
        found = await _read_pages(transport, path_of(*path), query, limit, by)
        return wire.read(list[kind], found)

    match request:
        case requests.ReadInfo(id, depth, width):
            width = MAX_PAGE if width is None else min(width, MAX_PAGE)
            return await get(Info, "sessions", id, depth=min(depth, MAX_PAGE), width=width)
        case requests.ReadDetail(id):
            return await get(Detail, "sessions", id, "detail")
        case requests.ReadSteps(id, end, limit):
            return await get(list[JournalEntry], "sessions", id, "steps", before=end, limit=limit)
        case requests.ReadSteers(id, end, limit):
            return await get(list[SteerEntry], "sessions", id, "steers", before=end, limit=limit)
        case requests.ReadMail(id, start, limit):
            return await get(list[MailboxEntry], "sessions", id, "mail", after=start, limit=limit)
        case requests.ReadSessions(filter, after, limit, newest_first):
            query = {**_query_of(filter), "order": "newest" if newest_first else "oldest"}
            return await pages(Info, "sessions", limit=limit, after=after, **query)
        case requests.ReadInput(id):
            data = await transport.get(path_of("sessions", id, "input"), corrections=True)
            corrections = to_json(data["corrections"]) if data.get("corrections") else ""
            return data["agent"], Sections(wire.dumps(data["input"]), corrections).payload
        case requests.ReadResult(id):
            completion = await transport.get_outcome(path_of("sessions", id, "completion"))
            return wire.dumps(completion["result"])
        case requests.ReadUsage(by, root_id, since, until):
            query = {"by": by, "root_id": root_id, "since": since, "until": until}
            return await get(dict[str, Usage], "usage", **query)
        case requests.ReadTranscript(key, seq, limit):
            found = await transport.get(
                path_of("routes", key, "transcript"), after=seq, limit=limit
            )
            return [wire.read_with_files(Line, each) for each in found]
        case requests.ReadEvents(seq, only, limit):
            query = {"after": seq, "session_id": only}
            return await pages(Event, "events", "page", limit=limit, by="seq", **query)
        case requests.ReadMentions(id, seq):
            data = await transport.get(path_of("events", "about", id), position=seq)
            return requests.Scanned(wire.read(list[Event], data["events"]), data["position"])
        case requests.ReadDeadLetters(position, limit):
            return await pages(DeadLetter, "dead-letters", limit=limit, after=f"d_{position}")
        case requests.ReadRoute(key):
            return (await transport.get(path_of("routes", key)))["session_id"]
        case requests.ReadConversations(key, limit):
            return await get(list[Info], "routes", key, "conversations", limit=min(limit, PAGE))
        case requests.ReadHistory(key, start, most):
            path = path_of("routes", key, "history")
            return await _read_pages(transport, path, {"after": start}, most or _ALL, by=None)
        case requests.ReadPrompts(str(key)):
            return await pages(Prompt, "routes", key, "prompts")
        case requests.ReadPrompts():
            return await pages(Prompt, "prompts")
        case requests.ReadGrants():
            return await pages(Grant, "grants")
        case requests.ReadSchedules(str(key), principal):
            speaker = None if principal is OPERATOR else principal
            return await pages(Schedule, "routes", key, "schedules", by="key", principal=speaker)
        case requests.ReadSchedules(after=after, limit=limit):
            return await pages(Schedule, "schedules", limit=limit, by="key", after=after)
        case requests.ReadSchedule(key):
            with contextlib.suppress(NotFound, Forbidden):
                return await get(Schedule, "schedules", key)
            return None
        case requests.ReadHealth():
            return await get(Health, "health")
        case requests.Check():
            return await transport.at_length("GET", path_of("check"))
        case requests.Prune():
            return await transport.at_length("POST", path_of("prune"))
    raise InvalidCall(f"{type(request).__name__} cannot be asked over HTTP.")


def _query_of(filter: SessionFilter) -> dict[str, Any]:
    query = filter._asdict()
    statuses, tags = query.pop("statuses"), query.pop("tags") or {}
    return {**query, "status": [*statuses], "tag": [*map("=".join, tags.items())]}


async def _read_pages(
    transport: Transport, path: str, query: dict[str, Any], limit: int, by: str | None
) -> list[Any]:
    """The next page comes `after` the field `by` of the last item, or else after a count."""
    found: list[Any] = []
    while size := min(PAGE, limit - len(found)):
        found += (page := await transport.get(path, **query, limit=size))
        if len(page) < size:
            break
        query = {**query, "after": page[-1][by] if by else query["after"] + size}
    return found

"""The audit trail, by page or live."""

import contextlib
from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import Annotated

from fastapi import Header, Query

from retinue.gateway import _event_streams
from retinue.gateway._access import Access, Anyone, Operator
from retinue.gateway._api.bodies import Mentions
from retinue.gateway._endpoint import Limit, Name, Position, Segment, router
from retinue.gateway._event_streams import EventStream
from retinue.gateway._replies import Reply
from retinue.gateway._trail import PAGE
from retinue.model.records import Event
from retinue.protocol.requests import ReadEvents, ReadMentions, ReadTrail, Trail

api = router("events")

_FOR_THE_OPERATOR = ("error", "traceback")


@api.get(
    "/events",
    response_class=EventStream,
    status_code=200,
    responses=_event_streams.documented("an `Event`, and its id is that event's `seq`"),
)
async def stream_events(
    access: Anyone,
    after: Annotated[
        str, Query(pattern="^(now|[0-9]{1,15})$", description="A `seq`, or `now`.")
    ] = "0",
    session_id: Name | None = None,
    last_event_id: Annotated[Position | None, Header(description="It wins over `after`.")] = None,
) -> EventStream:
    """The audit trail, and then live, with none missed or repeated. This is no surface."""
    if session_id is not None:
        await access.reach(session_id)
    start = after if last_event_id is None else last_event_id
    present = await access.ask(ReadTrail(None, None, 1))
    first = present.end if start == "now" else int(start)
    return EventStream(_follow(access, first, session_id, is_behind=first < present.end))


async def _follow(
    access: Access, after: int, session_id: str | None, *, is_behind: bool
) -> AsyncGenerator[str, None]:
    while True:
        async with access.reading(may_refuse=False) if is_behind else contextlib.nullcontext():
            trail = await access.shared.tail.after(after, session_id, access.viewer)
        is_behind = trail.has_more
        if events := _seen(access, trail):
            yield "".join(_event_streams.event(each, each.seq) for each in events)
        after = trail.end


@api.get("/events/page", response_model=list[Event])
async def list_events(
    access: Anyone,
    after: Annotated[Position, Query(description="The last `seq` of the page before.")] = 0,
    session_id: Name | None = None,
    limit: Limit = 100,
) -> Reply:
    """A page of the audit trail."""
    if access.viewer is None:
        return Reply(await access.ask(ReadEvents(after, session_id, limit)))
    if session_id is not None:
        await access.reach(session_id)
    found: list[Event] = []
    while len(found) < limit:
        trail = await access.ask(ReadTrail(after, session_id, PAGE, viewer=access.viewer))
        found += _seen(access, trail)
        if not trail.has_more:
            break
        after = trail.end
    return Reply(found[:limit])


@api.get("/events/about/{id}", response_model=Mentions)
async def list_mentions(access: Operator, id: Segment, position: Position | None = None) -> Reply:
    """For the operator: the latest events about a steer, prompt, message, output or schedule."""
    return Reply(Mentions(*await access.ask(ReadMentions(id, position))))


def _seen(access: Access, trail: Trail) -> list[Event]:
    if (viewer := access.viewer) is None:
        return [event for event, _ in trail.events]
    return [_for_a_person(event) for event, owner in trail.events if viewer.sees(owner)]


def _for_a_person(event: Event) -> Event:
    data = {key: value for key, value in event.data.items() if key not in _FOR_THE_OPERATOR}
    return replace(event, data=data)

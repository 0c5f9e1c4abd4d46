"""A route's transcript, by page or live, and the slash commands that go into it."""

import contextlib
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Annotated

from fastapi import Header, Query
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from retinue.client.base.backend import PAGE
from retinue.client.direct.backend import SupervisorBackend
from retinue.gateway import _event_streams
from retinue.gateway._access import Access, Anyone, first_of
from retinue.gateway._api import slash_commands
from retinue.gateway._api.bodies import NewCommand, Responded
from retinue.gateway._endpoint import Name, Position, Segment, router
from retinue.gateway._event_streams import EventStream
from retinue.gateway._guard import deny
from retinue.gateway._quota import cost_of
from retinue.gateway._replies import Reply, refusal
from retinue.model.codec import describe
from retinue.model.errors import InvalidArgument, RetinueError
from retinue.model.transcripts import Line
from retinue.protocol import requests, wire

api = router("routes")

Lines = AsyncIterator[tuple[int, str]]
AfterLine = Annotated[Position, Query(description="The last `seq` that was read.")]


@api.get("/routes/{key}/transcript", response_model=list[Line])
async def read_transcript(
    access: Anyone,
    key: Segment,
    after: AfterLine = 0,
    before: Position | None = None,
    from_end: Annotated[
        bool, Query(description="Give the last `limit` lines, and not the first.")
    ] = False,
    limit: Annotated[int, Query(ge=1, le=PAGE, description="A page also ends past 8 MB.")] = 100,
) -> Reply:
    """A page of what people wrote on a route and what was said there, in order."""
    page = requests.ReadTranscript(access.check_key(key), after, limit, before, from_end)
    return Reply([*map(wire.item_to_json, await access.ask(page))])


@api.get(
    "/routes/{key}/follow",
    response_class=EventStream,
    status_code=200,
    responses=_event_streams.documented("a `Line`, and its id is that line's `seq`"),
)
async def follow_transcript(
    access: Anyone,
    key: Segment,
    after: AfterLine = 0,
    partial: Annotated[bool, Query(description="Also a streaming reply's text so far.")] = True,
    last_event_id: Annotated[Position | None, Header(description="It wins over `after`.")] = None,
) -> EventStream:
    """The transcript, and then live, with no line missed or repeated. This is no surface."""
    start = after if last_event_id is None else last_event_id
    return EventStream(_as_events(_lines(access, access.check_key(key), start, partial)))


async def _lines(access: Access, key: str, after: int, partial: bool) -> Lines:
    """Each line's `seq` and JSON. A scoped token gets them no faster than its rate allows."""
    async for line in SupervisorBackend(access.shared.deployment).follow(key, after, partial):
        yield line.seq, (text := wire.dumps(wire.item_to_json(line)))
        if (quota := access.bearer.quota) is not None:
            quota.charge(cost_of(len(text)))
            await quota.wait_out_debt()


async def _as_events(lines: Lines) -> AsyncGenerator[str, None]:
    async for seq, text in lines:
        yield f"id: {seq}\ndata: {text}\n\n"


class _Following(BaseModel):
    model_config = ConfigDict(extra="forbid")

    route: Name
    after: Position = 0
    partial: bool = True


async def follow_on_a_socket(socket: WebSocket) -> None:
    """For browsers, which open only six event streams to one host, in all their tabs together."""
    access = Access(socket)
    try:
        query = _Following.model_validate({**socket.query_params})
        lines = _lines(access, access.check_key(query.route), query.after, query.partial)
    except (ValidationError, RetinueError) as error:
        if isinstance(error, ValidationError):
            error = InvalidArgument(f"The query is invalid: {describe(error)}.")
        await deny(socket, refusal(error))
        return

    async def pass_on() -> None:
        async for _, text in lines:
            await socket.send_text(text)

    offered = wire.SUBPROTOCOL in socket.scope.get("subprotocols", ())
    with contextlib.suppress(WebSocketDisconnect, RetinueError, RuntimeError):  # Either has closed.
        await socket.accept(wire.SUBPROTOCOL if offered else None)
        # The reader has nothing to say, so whatever comes from it ends this.
        await first_of(pass_on(), socket.receive(), access.shared.draining.wait())
        await socket.close()


@api.post("/routes/{key}/commands", response_model=Responded)
async def run_command(access: Anyone, key: Segment, body: NewCommand) -> Reply:
    """Carry out a slash command, as in a chat. It and its response go into the transcript."""
    return Reply(await slash_commands.run(access, key, body))

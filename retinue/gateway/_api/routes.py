"""Conversations, by their routing keys."""

import contextlib
from collections.abc import AsyncGenerator
from typing import Annotated, Any

from fastapi import Query

from retinue.client.base.backend import PAGE
from retinue.client.base.stream import Stream
from retinue.gateway import _event_streams
from retinue.gateway._access import Anyone, NoReply, Pending
from retinue.gateway._api import bodies
from retinue.gateway._api.bodies import AS_THE_TOKEN, Binding, Done, Identified, OnRoute, Replied
from retinue.gateway._endpoint import Limit, Position, Segment, Wait, router
from retinue.gateway._event_streams import EventStream
from retinue.gateway._replies import MAY_BE_PENDING, Reply, pending, problem
from retinue.model.sessions import Info, Receipt
from retinue.protocol import requests

api = router("routes")

_OF_THE_ONE_AGENT = bodies.NewConversation(principal=None, agent=None)


@api.post("/routes/{key}/messages", response_model=Receipt)
async def send_message(access: Anyone, key: Segment, body: bodies.NewMessage) -> Reply:
    """Store a person's message, creating the conversation if need be. Surfaces get the reply."""
    route, id = access.route(key, body.principal, body.agent), body.id or access.request_id("u")
    return Reply(await route.send(body.text, id=id, busy=body.busy, attachments=body.attachments))


@api.post("/routes/{key}/ask", response_model=Replied, responses=MAY_BE_PENDING)
async def ask(access: Anyone, key: Segment, body: bodies.NewMessage, wait: Wait = 30) -> Reply:
    """Send a message, and wait for the reply. No surface gets it, but the same `id` again does.

    A turn that ends with no reply is a 409, whose code is the reason.
    """
    route = access.route(key, body.principal, body.agent, wait=wait)
    id = body.id or access.request_id("u")
    try:
        reply = await route.ask(body.text, id=id, busy=body.busy, attachments=body.attachments)
    except Pending:
        return pending(f"The message has no reply yet. It is committed, with the id {id!r}.")
    except NoReply as failure:
        code, why = failure.args  # An exception's text is not meant for the person.
        return problem(409, code, why if access.viewer is None else "The turn did not reply.")
    return Reply(Replied(id, reply))


@api.get("/routes/{key}", response_model=Binding)
async def read_route(access: Anyone, key: Segment) -> Reply:
    """The conversation that holds a route."""
    return Reply(Binding(key, await access.route(key).session_id()))


@api.get("/routes/{key}/conversations", response_model=list[Info])
async def list_conversations(access: Anyone, key: Segment, limit: Limit = 20) -> Reply:
    """The conversations that can be resumed here, the most recently bound first."""
    found = await access.route(key).conversations(limit)
    return Reply([each for each in found if await access.caller_on(each.id) is not None])


@api.get("/routes/{key}/history", response_model=list[Any])
async def read_history(
    access: Anyone,
    key: Segment,
    after: Annotated[Position, Query(description="How many items to leave out.")] = 0,
    last: Annotated[Position | None, Query(description="Only so many, from the end.")] = None,
    limit: Limit = PAGE,
) -> Reply:
    """A page of the conversation's committed `ctx.history`."""
    return Reply(await access.ask(requests.ReadHistory(access.check_key(key), after, limit, last)))


@api.get(
    "/routes/{key}/stream",
    response_class=EventStream,
    status_code=200,
    responses=_event_streams.documented(
        "a `Delta`: `session_id`, `turn_id`, `attempt` and `payload`"
    ),
)
async def stream_deltas(access: Anyone, key: Segment) -> EventStream:
    """What sessions on this route `emit` from now on. A slow reader loses the oldest."""
    return EventStream(_deltas(access.route(key).stream()))


async def _deltas(stream: Stream) -> AsyncGenerator[str, None]:
    async with contextlib.aclosing(stream):
        async for delta in stream:
            yield _event_streams.event(delta)


@api.post("/routes/{key}/new", response_model=Identified)
async def new_conversation(
    access: Anyone, key: Segment, body: bodies.NewConversation = _OF_THE_ONE_AGENT
) -> Reply:
    """Start a new conversation. The old one's work stops, and its mail becomes dead letters."""
    return Reply(Identified(await access.route(key, body.principal, body.agent).new()))


@api.post("/routes/{key}/resume", response_model=Identified)
async def resume_conversation(access: Anyone, key: Segment, body: bodies.Resumption) -> Reply:
    """Switch to an earlier conversation. The present one works on, and its output is held."""
    route = access.route(key, body.principal)
    await access.reach(body.session_id)
    return Reply(Identified(await route.resume(body.session_id)))


@api.post("/routes/{key}/branch", response_model=Identified)
async def branch_conversation(access: Anyone, key: Segment, body: OnRoute = AS_THE_TOKEN) -> Reply:
    """Switch to a copy of the conversation. The original is left as `resume` leaves it."""
    return Reply(Identified(await access.route(key, body.principal).branch()))


@api.post("/routes/{key}/move", response_model=Identified)
async def move_conversation(access: Anyone, key: Segment, body: bodies.Destination) -> Reply:
    """Move the conversation to another routing key. One that is there now is suspended."""
    route = access.route(key, body.principal)
    return Reply(Identified(await route.move_to(access.check_key(body.key))))


@api.post("/routes/{key}/stop", response_model=Done, responses=MAY_BE_PENDING)
async def stop_route(
    access: Anyone, key: Segment, body: OnRoute = AS_THE_TOKEN, wait: Wait = 30
) -> Reply:
    """Stop the work that this principal started here, and return when it has stopped."""
    try:
        await access.route(key, body.principal, wait=wait).stop()
    except Pending:
        return pending("The stop is committed, and the work is still stopping.")
    return Reply(Done())


@api.post("/routes/{key}/steer", response_model=Receipt)
async def steer_route(access: Anyone, key: Segment, body: bodies.RouteSteer) -> Reply:
    """Send guidance to the conversation, or to a session that this principal started here."""
    return Reply(await access.route(key, body.principal).steer(body.text, body.session_id))


@api.post("/routes/{key}/trust", response_model=Identified)
async def trust_route(access: Anyone, key: Segment, body: bodies.NewTrust) -> Reply:
    """Approve all of this principal's work here for so many seconds. Returns the grant's id."""
    return Reply(Identified(await access.route(key, body.principal).trust(body.seconds)))

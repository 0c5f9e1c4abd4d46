"""Reading sessions, and acting on one."""

from dataclasses import fields
from typing import Annotated, Any, Literal

from fastapi import Query

from retinue.client.base.backend import MAX_PAGE, PAGE
from retinue.gateway._access import Anyone, Operator, Pending, RequestBackend
from retinue.gateway._api.bodies import Done, Input, NewMail, NewSteer
from retinue.gateway._corrections import corrections_of
from retinue.gateway._endpoint import After, Limit, Name, Position, Segment, Time, Wait, router
from retinue.gateway._replies import MAY_BE_PENDING, Reply, pending
from retinue.model.codec import from_json
from retinue.model.inspection import Detail, JournalEntry, MailboxEntry, SteerEntry, Timeline
from retinue.model.sessions import Completion, Info, Receipt
from retinue.model.statuses import Kind, Status
from retinue.protocol import requests
from retinue.protocol.completions import read_completion
from retinue.protocol.filters import SessionFilter, check_label, read_tags
from retinue.protocol.values import Topic

api = router("sessions")


@api.get("/sessions", response_model=list[Info])
async def list_sessions(
    access: Anyone,
    parent_id: Name | None = None,
    status: Annotated[list[Status] | None, Query(description="Any one of these.")] = None,
    roots: Annotated[bool, Query(description="Only runs and conversations.")] = False,
    agent: Name | None = None,
    root_id: Annotated[Name | None, Query(description="This session, and all below it.")] = None,
    label: str | None = None,
    tag: Annotated[list[str] | None, Query(description="Each of these, as `NAME=VALUE`.")] = None,
    since: Time = None,
    until: Time = None,
    asking: Annotated[bool, Query(description="Only those that wait for a prompt.")] = False,
    short_id: Annotated[Name | None, Query(description="An id, as the console shows it.")] = None,
    order: Literal["oldest", "newest"] = "oldest",
    after: After = None,
    limit: Limit = 100,
) -> Reply:
    """A page of the sessions that match every filter."""
    for id in filter(None, (parent_id, root_id, after)):
        await access.reach(id)
    wanted = SessionFilter(
        parent_id=parent_id,
        statuses=tuple(dict.fromkeys(each.value for each in status or ())),
        roots=roots,
        agent=agent,
        root_id=root_id,
        label=check_label(label),
        tags=read_tags(tag or ()),
        since=since,
        until=until,
        asking=asking,
        short_id=short_id,
    )
    return Reply(await access.page(requests.ReadSessions(wanted, after, limit, order == "newest")))


@api.get("/sessions/{id}", response_model=Info)
async def read_session(
    access: Anyone,
    id: Segment,
    depth: Annotated[int, Query(ge=0, le=MAX_PAGE, description="Levels of children.")] = 1,
    width: Annotated[
        int,
        Query(
            ge=0,
            le=MAX_PAGE,
            description="How many children of each session to list, the unfinished first.",
        ),
    ] = PAGE,
) -> Reply:
    """A session now, with its children."""
    await access.reach(id)
    return Reply(await access.ask(requests.ReadInfo(id, depth, width, viewer=access.viewer)))


@api.get("/sessions/{id}/input", response_model=Input)
async def read_input(access: Anyone, id: Segment, corrections: bool = False) -> Reply:
    """A session's whole input. `corrections` is for the Python client, as for a completion."""
    await access.reach(id)
    agent, payload = await access.ask(requests.ReadInput(id))
    exact = corrections_of(payload, is_operator=access.viewer is None) if corrections else None
    return Reply(Input(agent, from_json(payload or "null"), exact))


@api.get("/sessions/{id}/history", response_model=list[Any])
async def read_session_history(
    access: Operator,
    id: Segment,
    after: Annotated[Position, Query(description="How many items to leave out.")] = 0,
    last: Annotated[Position | None, Query(description="Only so many, from the end.")] = None,
    limit: Limit = 100,
) -> Reply:
    """For the operator: a page of a session's committed `ctx.history`."""
    return Reply(await access.ask(requests.ReadSessionHistory(id, after, limit, last)))


@api.get("/sessions/{id}/completion", response_model=Completion, responses=MAY_BE_PENDING)
async def await_completion(
    access: Anyone, id: Segment, wait: Wait = 30, corrections: bool = False
) -> Reply:
    """Wait for a delegate to end, however it does. Only the operator gets a `traceback`.

    `corrections` is for the Python client, and adds what it needs to make the result exact.
    """
    await access.reach(id)
    info = await access.ask(requests.ReadInfo(id, 0))
    is_at_hand = info.status.is_final or info.kind is Kind.CONVERSATION
    backend = RequestBackend(access, None if is_at_hand else wait)
    try:  # Not `completion()`, which does not keep the result's corrections.
        happened = await backend.watch(Topic("completion", id))
    except Pending:
        return pending("The session has not ended.")
    completion = read_completion(happened.data, happened.payload, lambda _, text: from_json(text))
    is_operator = access.viewer is None
    body = {each.name: getattr(completion, each.name) for each in fields(completion)}
    if corrections:
        body["corrections"] = corrections_of(happened.payload, is_operator=is_operator)
    return Reply(body if is_operator else body | {"traceback": None})


@api.post("/sessions/{id}/steer", response_model=Receipt)
async def steer_session(access: Anyone, id: Segment, body: NewSteer) -> Reply:
    """Queue a steer. One that is not queued is no error: the receipt has the reason."""
    if (caller := await access.caller_on(id)) is None:
        return Reply(Receipt(access.request_id("st"), False, "forbidden"))
    return Reply(await access.client(caller).session(id).steer(body.text))


@api.post("/sessions/{id}/mail", response_model=Receipt)
async def send_mail(access: Anyone, id: Segment, body: NewMail) -> Reply:
    """Send mail. Mail for a session that has ended becomes a dead letter."""
    return Reply(await access.client(await access.reach(id)).session(id).send(body.payload))


@api.post("/sessions/{id}/stop", response_model=Done, responses=MAY_BE_PENDING)
async def stop_session(access: Anyone, id: Segment, wait: Wait = 30) -> Reply:
    """Cancel a session and its subtree, and wait until they have stopped."""
    try:
        await access.client(await access.reach(id), wait=wait).session(id).stop()
    except Pending:
        return pending("The stop is committed, and the session is still stopping.")
    return Reply(Done())


@api.post("/sessions/{id}/restart", response_model=Done)
async def restart_session(access: Anyone, id: Segment) -> Reply:
    """Start a blocked session again from its beginning. All its steps run again."""
    await access.client(await access.reach(id)).session(id).restart()
    return Reply(Done())


@api.get("/sessions/{id}/detail", response_model=Detail)
async def read_detail(access: Operator, id: Segment) -> Reply:
    """For the operator: a session's lineage, input, result and error, and what it waits for."""
    return Reply(await access.ask(requests.ReadDetail(id)))


@api.get("/sessions/{id}/steps", response_model=list[JournalEntry])
async def list_steps(
    access: Operator,
    id: Segment,
    before: Position | None = None,
    limit: Limit = 100,
    whole: Annotated[
        bool, Query(description="Do not shorten the steps' outcomes, up to 8 MB in all.")
    ] = False,
) -> Reply:
    """For the operator: the last entries of the latest attempt's journal, `before` a position."""
    return Reply(await access.ask(requests.ReadSteps(id, before, limit, whole)))


@api.get("/sessions/{id}/mail", response_model=list[MailboxEntry])
async def list_mail(
    access: Operator, id: Segment, after: Position = 0, limit: Limit = 100
) -> Reply:
    """For the operator: what is in a session's mailbox, `after` a `seq`."""
    return Reply(await access.ask(requests.ReadMail(id, after, limit)))


@api.get("/sessions/{id}/steers", response_model=list[SteerEntry])
async def list_steers(
    access: Operator, id: Segment, before: Position | None = None, limit: Limit = 100
) -> Reply:
    """For the operator: a session's last steers `before` a `seq`, and what became of each."""
    return Reply(await access.ask(requests.ReadSteers(id, before, limit)))


@api.get("/sessions/{id}/timeline", response_model=Timeline)
async def read_timeline(access: Operator, id: Segment, limit: Limit = 100) -> Reply:
    """For the operator: who waited on whom, among a session and its nearest descendants."""
    return Reply(await access.ask(requests.ReadTimeline(id, limit)))

"""Schedules: of runs, which are the operator's, and of messages on a route."""

from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import Query

from retinue.client.api.runs import RunOptions
from retinue.client.api.schedules import plan_runs
from retinue.client.base.backend import AS_OPERATOR, PAGE
from retinue.gateway._access import Anyone, Operator, RequestBackend
from retinue.gateway._api import bodies
from retinue.gateway._api.bodies import AS_THE_TOKEN, Done, OnRoute, Triggered
from retinue.gateway._api.runs import read_input
from retinue.gateway._endpoint import Limit, Name, Segment, router
from retinue.gateway._replies import Reply
from retinue.model.errors import Forbidden, InvalidArgument, NotFound
from retinue.model.schedules import Schedule
from retinue.model.statuses import Kind
from retinue.model.text import brief
from retinue.policies import Budget
from retinue.protocol import requests
from retinue.protocol.due_times import check_due_times

api = router("schedules")

AfterKey = Annotated[Name | None, Query(description="The last key of the page before.")]


@api.post("/schedules", response_model=Schedule)
async def schedule_runs(access: Operator, body: bodies.NewRunSchedule) -> Reply:
    """Schedule a run. Only the operator can, since the source "cron" may approve its gates."""
    catalog = access.shared.catalog
    agent = catalog.registry.find(body.agent, Kind.DELEGATE)
    rules = check_due_times(**_times(body)), body.overlap, body.catch_up, body.jitter
    budget = None if body.budget is None else Budget(**body.budget.model_dump())
    options = RunOptions(reply_to=body.reply_to, timeout=body.timeout, budget=budget)

    def plan() -> Any:
        input = read_input(access, agent, body)
        return plan_runs(catalog, body.id, agent.name, input, *rules, options)

    return Reply(await RequestBackend(access).perform(await access.decoding(plan), AS_OPERATOR))


@api.post("/routes/{key}/schedules", response_model=Schedule)
async def schedule_messages(access: Anyone, key: Segment, body: bodies.NewMessageSchedule) -> Reply:
    """Send a message at each due time, to the conversation that holds the route then."""
    route = access.route(key, body.principal, body.agent)
    return Reply(await route.schedule(body.id, body.text, catch_up=body.catch_up, **_times(body)))


def _times(body: bodies.NewSchedule) -> dict[str, Any]:
    at = None
    try:
        if isinstance(body.at, str):
            at = datetime.fromisoformat(body.at)
        elif body.at is not None:
            at = datetime.fromtimestamp(body.at, UTC)
    except (ValueError, OverflowError, OSError):
        raise InvalidArgument(
            f"at is {brief(body.at)}. Give seconds since 1970, or 2030-01-31T09:00+01:00."
        ) from None
    return {"cron": body.cron, "every": body.every, "at": at, "zone": body.zone}


@api.get("/schedules", response_model=list[Schedule])
async def list_schedules(access: Anyone, after: AfterKey = None, limit: Limit = 100) -> Reply:
    """A page of the schedules, in the order of their keys. A scoped token sees only its own."""
    if access.viewer is None:
        return Reply(await access.ask(requests.ReadSchedules(None, None, after, limit)))
    own = await access.ask(requests.ReadSchedules(None, access.viewer.principal, after))
    return Reply([each for each in own if access.viewer.reaches(each.route)][:limit])


@api.get("/routes/{key}/schedules", response_model=list[Schedule])
async def list_route_schedules(
    access: Anyone,
    key: Segment,
    principal: Annotated[
        Name | None, Query(description="Only the operator can name another principal.")
    ] = None,
    after: AfterKey = None,
    limit: Limit = PAGE,
) -> Reply:
    """A page of the schedules that a principal has on a route, in the order of their keys."""
    page = requests.ReadSchedules(access.check_key(key), access.speaker(principal), after, limit)
    return Reply(await access.ask(page))


@api.get("/schedules/{id}", response_model=Schedule)
async def read_schedule(access: Anyone, id: Segment) -> Reply:
    """The schedule with this key."""
    found, viewer = await access.ask(requests.ReadSchedule(id)), access.viewer
    if viewer is None and found is None:
        raise NotFound(f"No schedule has the key {brief(id)}.", "unknown_schedule")
    if viewer is not None and not (
        found and found.principal == viewer.principal and viewer.reaches(found.route)
    ):
        raise Forbidden(f"{brief(id)} is not a schedule of this token's principal on its routes.")
    return Reply(found)


@api.post("/schedules/{id}/remove", response_model=Done)
async def remove_schedule(access: Operator, id: Segment) -> Reply:
    """Remove the schedule with this key. What it has fired goes on."""
    await access.client().unschedule(id)
    return Reply(Done())


@api.post("/schedules/{id}/pause", response_model=Done)
async def pause_schedule(access: Operator, id: Segment) -> Reply:
    """Keep a schedule from firing until it is resumed. Its due times count as skipped."""
    await access.client().pause_schedule(id)
    return Reply(Done())


@api.post("/schedules/{id}/resume", response_model=Done)
async def resume_schedule(access: Operator, id: Segment) -> Reply:
    """Let a paused schedule fire again, from its next due time."""
    await access.client().resume_schedule(id)
    return Reply(Done())


@api.post("/schedules/{id}/trigger", response_model=Triggered)
async def trigger_schedule(access: Operator, id: Segment) -> Reply:
    """Fire a schedule now. Its due times stay as they are."""
    return Reply(Triggered(await access.client().trigger(id)))


@api.post("/routes/{key}/schedules/{id}/remove", response_model=Done)
async def remove_route_schedule(
    access: Anyone, key: Segment, id: Segment, body: OnRoute = AS_THE_TOKEN
) -> Reply:
    """Remove one of the principal's own schedules."""
    await access.route(key, body.principal).unschedule(id)
    return Reply(Done())


@api.post("/routes/{key}/schedules/{id}/pause", response_model=Done)
async def pause_route_schedule(
    access: Anyone, key: Segment, id: Segment, body: OnRoute = AS_THE_TOKEN
) -> Reply:
    """Pause one of the principal's own schedules."""
    await access.route(key, body.principal).pause_schedule(id)
    return Reply(Done())


@api.post("/routes/{key}/schedules/{id}/resume", response_model=Done)
async def resume_route_schedule(
    access: Anyone, key: Segment, id: Segment, body: OnRoute = AS_THE_TOKEN
) -> Reply:
    """Resume one of the principal's own schedules."""
    await access.route(key, body.principal).resume_schedule(id)
    return Reply(Done())


@api.post("/routes/{key}/schedules/{id}/trigger", response_model=Triggered)
async def trigger_route_schedule(
    access: Anyone, key: Segment, id: Segment, body: OnRoute = AS_THE_TOKEN
) -> Reply:
    """Fire one of the principal's own schedules now."""
    return Reply(Triggered(await access.route(key, body.principal).trigger(id)))

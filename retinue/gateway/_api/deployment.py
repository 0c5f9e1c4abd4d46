"""The deployment as a whole: its agents, health, metrics and upkeep."""

import asyncio
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from retinue.client.base import catalog
from retinue.gateway import _metrics
from retinue.gateway._access import Access, Anyone, Operator, Pending
from retinue.gateway._api.bodies import AgentListing, Alive, Deployment, Done, NewSize, Overview
from retinue.gateway._endpoint import Endpoint, router
from retinue.gateway._replies import PROBLEMS, Reply, unavailable
from retinue.gateway._shared import SHARED, Shared
from retinue.model.records import Health
from retinue.model.statuses import Kind
from retinue.protocol import requests

api = router("deployment")
unversioned = APIRouter(tags=["deployment"], route_class=Endpoint)

_PROBE_S = 3


@api.get("/deployment", response_model=Deployment)
async def read_deployment(access: Anyone) -> Reply:
    """Who this token is, the agents that it may name, and the limits."""
    shared, viewer = access.shared, access.viewer
    agents = [
        AgentListing(name, Kind(listing.kind), listing.input_schema)
        for name, listing in catalog.listings(shared.catalog.registry).items()
        if access.bearer.may_name(name)
    ]
    principal, routes = viewer or (None, ("*",))
    limits = shared.max_body_bytes, shared.max_payload_bytes
    return Reply(Deployment(principal, list(routes), agents, *limits))


@api.get("/health", response_model=Health)
async def read_health(access: Operator) -> Reply:
    """For the operator: where the supervisor and the workers run, and counts of what is in use."""
    return Reply(await access.client().health())


@api.get("/overview", response_model=Overview)
async def read_overview(access: Operator) -> Reply:
    """For the operator: what is running and what is waiting. Dead letters count up to 10,000."""
    metrics = await access.shared.ask_together(requests.ReadMetrics())
    problems = [sentence for of_kind in metrics.problems.values() for sentence in of_kind]
    return Reply(Overview(metrics.sessions, metrics.gates, metrics.dead_letters, problems))


@api.get("/check", response_model=list[str])
async def check_store(access: Operator) -> Reply:
    """For the operator: check the whole store against the guarantees, and list the violations."""
    return Reply(await _at_length(access, requests.Check()))


@api.post("/prune", response_model=Done)
async def prune_store(access: Operator) -> Reply:
    """For the operator: delete now what is past retention."""
    await _at_length(access, requests.Prune())
    return Reply(Done())


async def _at_length(access: Access, request: Any) -> Any:
    try:
        return await access.patiently(access.ask(request), None)
    except Pending:
        raise unavailable("The caller has left.") from None


@api.post("/scale", response_model=Done)
async def scale_workers(access: Operator, body: NewSize) -> Reply:
    """For the operator: set how many workers a group has."""
    await access.client().scale(body.count, body.group)
    return Reply(Done())


@unversioned.get(
    "/metrics",
    response_class=PlainTextResponse,
    responses={
        status: {
            "description": PROBLEMS[status]["description"],
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
        }
        for status in (401, 403, 503)
    },
)
async def read_metrics(access: Operator) -> Response:
    """For the operator: metrics, in the text format of Prometheus."""
    metrics = await access.shared.ask_together(requests.ReadMetrics())
    text = _metrics.exposition(metrics, access.shared.connections())
    return Response(text, media_type=_metrics.MEDIA_TYPE)


@unversioned.get(
    "/healthz", response_model=Alive, responses={503: PROBLEMS[503]}, openapi_extra={"security": []}
)
async def probe(request: Request) -> Reply:
    """Whether the supervisor answers. It needs no token."""
    shared: Shared = request.scope[SHARED]
    if shared.draining.is_set():
        raise unavailable("The gateway is shutting down.")
    try:
        async with asyncio.timeout(_PROBE_S):
            await shared.ask_together(requests.Describe())
    except TimeoutError:
        raise unavailable("The supervisor does not answer.") from None
    return Reply(Alive())

"""The FastAPI application behind the guard, and its OpenAPI document."""

import functools
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from retinue.gateway import _console, _surface
from retinue.gateway._api import (
    dead_letters,
    deployment,
    events,
    prompts,
    retries,
    routes,
    runs,
    schedules,
    sessions,
    transcripts,
    usage,
)
from retinue.gateway._replies import problem

_DESCRIPTION = """\
Runs, sessions, conversations and prompts of one Retinue deployment.

`/v1/surface` is a WebSocket, which OpenAPI cannot describe. It is sent \
`{"type": "said" | "prompt" | "prompt_closed", "seq", "timeout", "item"}`, and an item is \
delivered once it is answered with `{"type": "ack", "seq"}`.

`/v1/follow?route=KEY&after=SEQ` is another, which is sent each `Line` of a route's transcript.
"""
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A request to the same path with the same key takes effect once. "
    "One with another body is refused.",
    "schema": {"type": "string"},
}


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            self.openapi_schema = _completed(super().openapi())
        return self.openapi_schema


def _completed(document: dict[str, Any]) -> dict[str, Any]:
    """Add what the guard and `Access` read for themselves."""
    document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"token": []}]
    for operations in document["paths"].values():
        if "post" in operations:
            operations["post"].setdefault("parameters", []).append(_IDEMPOTENCY_KEY)
    return document


@functools.cache
def application() -> tuple[FastAPI, frozenset[str]]:
    """The one stateless application that all gateways share, and its paths that need no token."""
    api = _Application(
        title="Retinue",
        version=version("retinue"),
        description=_DESCRIPTION,
        docs_url=None,  # Those pages load scripts from the internet.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: _no_such_endpoint, Exception: _our_fault},
    )
    for module in (
        routes,
        transcripts,
        runs,
        sessions,
        retries,
        prompts,
        schedules,
        usage,
        events,
        dead_letters,
        deployment,
    ):
        api.include_router(module.api)
    api.include_router(deployment.unversioned)
    api.router.add_websocket_route("/v1/surface", _surface.serve)
    api.router.add_websocket_route("/v1/follow", transcripts.follow_on_a_socket)
    pages = _console.routes()
    api.router.routes += pages
    return api, frozenset({"/healthz", *(each.path for each in pages)})


async def _no_such_endpoint(request: Request, error: Any) -> Response:
    if error.status_code == 405:
        message = f"This path does not take {request.method}. See openapi.json."
        return problem(405, "method_not_allowed", message, error.headers)
    message = "There is no such path. See openapi.json, and write a slash in a key or an id as %2F."
    return problem(404, "not_found", message)


async def _our_fault(request: Request, error: Any) -> Response:
    return problem(500, "internal_error", "The gateway has failed. Its log has the cause.")

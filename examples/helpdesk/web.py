"""The help desk inside a FastAPI app that has its own lifespan, routes and logins.

    uvicorn web:site --app-dir examples/helpdesk

Then open http://127.0.0.1:8000/#acme-secret, and in another tab /#globex-secret.
"""

import asyncio
import contextlib
from pathlib import Path
from typing import Annotated

from desk import desk, open_refunds
from fastapi import APIRouter, Body, Depends, FastAPI, HTTPException, Request, WebSocket
from fastapi.encoders import jsonable_encoder
from fastapi.requests import HTTPConnection
from fastapi.responses import FileResponse, JSONResponse

from retinue import (
    Answer,
    InvalidArgument,
    InvalidPayload,
    Item,
    Line,
    Overloaded,
    Receipt,
    Retinue,
    Route,
    Said,
)

TENANTS = {"acme-secret": "acme", "globex-secret": "globex"}  # It stands for your own logins.

api = APIRouter()


def login_of(connection: HTTPConnection) -> str:
    """A browser's WebSocket cannot send a header, so the page offers it as a subprotocol."""
    offered = "".join(connection.scope.get("subprotocols", ()))
    return offered or connection.headers.get("Authorization", "").removeprefix("Bearer ")


async def tenants_route(connection: HTTPConnection) -> Route:
    """Handlers get this and not the app, whose calls have the operator's authority."""
    if (tenant := TENANTS.get(login_of(connection))) is None:
        raise HTTPException(401)
    return connection.state.agents.route(f"web:{tenant}", principal=tenant)


TenantsRoute = Annotated[Route, Depends(tenants_route)]


@api.get("/")
async def page() -> FileResponse:
    return FileResponse(Path(__file__).with_name("page.html"))


@api.post("/messages")
async def send(
    route: TenantsRoute, text: Annotated[str, Body()], id: Annotated[str | None, Body()] = None
) -> Receipt:
    return await route.send(text, id=id)


@api.post("/prompts/{id}")
async def answer(
    route: TenantsRoute, id: str, approve: Annotated[bool, Body(embed=True)]
) -> Answer:
    return await route.answer(id, approve)


@api.websocket("/live")
async def live(route: TenantsRoute, socket: WebSocket, after: int = 0) -> None:
    async def pass_on(item: Item | Line) -> None:
        await socket.send_json({"type": type(item).__name__, "item": jsonable_encoder(item)})

    async def show(item: Item) -> None:
        if not isinstance(item, Said):  # One tab would get that, and all get its line.
            await pass_on(item)

    async def follow() -> None:
        async for line in route.follow(after):
            await pass_on(line)

    await socket.accept(login_of(socket))
    async with route.surface(show):
        tasks = [asyncio.create_task(each) for each in (follow(), socket.receive())]
        try:  # The page sends nothing, so what is received is its leaving.
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()


async def refused(request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 429 if isinstance(error, Overloaded) else 422)


def site_over(agents: Retinue) -> FastAPI:
    @contextlib.asynccontextmanager
    async def lifespan(site: FastAPI):
        async with agents:
            yield {"agents": agents}

    handlers = dict.fromkeys([InvalidArgument, InvalidPayload, Overloaded], refused)
    site = FastAPI(lifespan=lifespan, exception_handlers=handlers)
    site.include_router(api)
    return site


site = site_over(Retinue([desk], lifespan=open_refunds))

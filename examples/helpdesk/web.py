"""The help desk inside a FastAPI app that has its own lifespan, routes and logins.

    uvicorn web:site --app-dir examples/helpdesk

Then open http://127.0.0.1:8000/#acme-secret, and in a private window /#globex-secret.
"""

import asyncio
import contextlib
import itertools
from pathlib import Path
from typing import Annotated

from desk import desk, open_refunds
from fastapi import APIRouter, Body, Cookie, Depends, FastAPI, HTTPException, Request, WebSocket
from fastapi.encoders import jsonable_encoder
from fastapi.requests import HTTPConnection
from fastapi.responses import FileResponse, JSONResponse

from retinue import Answer, InvalidArgument, Item, Receipt, Retinue, Route

TENANTS = {"acme-secret": "acme", "globex-secret": "globex"}  # It stands for your own logins.

api = APIRouter()


async def tenants_route(connection: HTTPConnection, login: Annotated[str, Cookie()] = "") -> Route:
    """Handlers get this and not the app, whose calls have the operator's authority."""
    if (tenant := TENANTS.get(login)) is None:
        raise HTTPException(401)
    return connection.state.agents.route(f"web:{tenant}", principal=tenant)


TenantsRoute = Annotated[Route, Depends(tenants_route)]


@api.get("/")
async def page() -> FileResponse:
    return FileResponse(Path(__file__).with_name("page.html"))


@api.post("/messages")
async def send(route: TenantsRoute, text: Annotated[str, Body(embed=True)]) -> Receipt:
    return await route.send(text)


@api.post("/prompts/{id}")
async def answer(
    route: TenantsRoute, id: str, approve: Annotated[bool, Body(embed=True)]
) -> Answer:
    return await route.answer(id, approve)


@api.websocket("/live")
async def live(route: TenantsRoute, socket: WebSocket) -> None:
    seqs, seen = itertools.count(), dict[str, asyncio.Event]()

    async def show(item: Item) -> None:
        seq = str(next(seqs))
        seen[seq] = asyncio.Event()
        await socket.send_json({"seq": seq, "type": type(item).__name__, **jsonable_encoder(item)})
        await seen[seq].wait()  # Returning means delivered, so wait for the page to say so.

    await socket.accept()
    async with route.surface(show):
        async for seq in socket.iter_text():
            seen.pop(seq).set()


async def bad_input(request: Request, error: InvalidArgument) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 422)


def site_over(agents: Retinue) -> FastAPI:
    @contextlib.asynccontextmanager
    async def lifespan(site: FastAPI):
        async with agents:
            yield {"agents": agents}

    site = FastAPI(lifespan=lifespan, exception_handlers={InvalidArgument: bad_input})
    site.include_router(api)
    return site


site = site_over(Retinue([desk], lifespan=open_refunds))

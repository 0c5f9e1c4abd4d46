"""A gateway on a port of its own, and ways to call it."""

import contextlib
import json
from dataclasses import dataclass
from urllib.parse import quote

import httpx
from websockets.asyncio.client import connect

from retinue import Retinue
from retinue.gateway import Gateway, Token

OPERATOR_TOKEN = "operator-secret"
ANN = Token("ann-secret", principal="ann", routes=["acme:*"], agents=["*"])
AMY = Token("amy-secret", principal="amy", routes=["acme:*"])  # She shares Ann's routes.
BOB = Token("bob-secret", principal="bob", routes=["bolt:*"], agents=["*"])


def segment(text):
    return quote(text, safe="").replace(".", "%2E")


def bearer(token):
    return {"Authorization": f"Bearer {getattr(token, 'secret', token)}"} if token else {}


@dataclass
class Served:
    app: Retinue
    gateway: Gateway
    url: str
    http: httpx.AsyncClient

    async def get(self, path, token=OPERATOR_TOKEN, **query):
        return await self.http.get(path, params=query or None, headers=bearer(token))

    async def post(self, path, body=None, token=OPERATOR_TOKEN, headers=None):
        return await self.http.post(path, json=body, headers=bearer(token) | (headers or {}))

    async def read(self, path, token=OPERATOR_TOKEN, **query):
        return (await self.get(path, token, **query)).raise_for_status().json()

    def client(self, token=OPERATOR_TOKEN, agents=()):
        return Retinue.connect(url=self.url, token=getattr(token, "secret", token), agents=agents)

    @contextlib.asynccontextmanager
    async def events(self, path="/v1/events", token=OPERATOR_TOKEN, headers=None):
        """An iterator of the data of server-sent events."""
        async with self.http.stream("GET", path, headers=bearer(token) | (headers or {})) as reply:
            lines = reply.raise_for_status().aiter_lines()
            yield (json.loads(line[5:]) async for line in lines if line.startswith("data:"))

    @contextlib.asynccontextmanager
    async def surface(self, query="", token=OPERATOR_TOKEN, **options):
        url = f"ws{self.url.removeprefix('http')}/v1/surface?{query}"
        async with connect(url, additional_headers=bearer(token), proxy=None, **options) as socket:
            surface = Socket(socket)
            surface.attached = await surface.next()
            yield surface


class Socket:
    def __init__(self, socket):
        self.socket = socket

    async def next(self):
        return json.loads(await self.socket.recv())

    async def answer(self, frame, type="ack", **more):
        await self.socket.send(json.dumps({"type": type, "seq": frame["seq"], **more}))

    async def take(self):
        """The next item, acknowledged."""
        await self.answer(frame := await self.next())
        return frame["item"]


@contextlib.asynccontextmanager
async def serving(app, port=0, **options):
    gateway = Gateway(app, **{"token": OPERATOR_TOKEN, "tokens": [ANN, AMY, BOB], **options})
    async with (
        gateway.serving(port=port) as url,
        # It is plain HTTP, and loading the certificates would take longer than most tests.
        httpx.AsyncClient(base_url=url, timeout=60, trust_env=False, verify=False) as http,
    ):
        yield Served(app, gateway, url, http)


def code_of(response):
    """The status and code of an error, which has a message and nothing else."""
    assert response.json().keys() == {"code", "message"}
    return response.status_code, response.json()["code"]

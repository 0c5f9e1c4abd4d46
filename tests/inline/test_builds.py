"""A client and a supervisor of different builds, on a port that the test can point elsewhere."""

import pytest

from retinue import RetinueError, agent
from retinue.client.api.client import Client
from retinue.client.app import deployment_of
from retinue.client.direct import build
from retinue.client.startup.lifecycle import visited
from retinue.protocol.link import Unreachable


@agent
async def idle(ctx) -> None:
    pass


class Upgradable:
    """As on Ray, an upgrade fails the call that meets it, and the next reaches the successor."""

    def __init__(self, app):
        self.port = deployment_of(app).connection._port
        self.successor = None

    async def call(self, request):
        if self.successor is not None:
            self.port, self.successor = self.successor, None
            raise Unreachable
        return await self.port.call(request)


async def test_a_connected_client_is_refused_once_retinue_is_upgraded(open_app, monkeypatch):
    async with open_app(idle, store=":memory:") as old:
        with monkeypatch.context() as patch:
            patch.setattr(build, "digest", lambda: "another build")
            async with open_app(idle, store=":memory:") as new:
                patch.undo()
                async with visited(port := Upgradable(old)) as backend:
                    assert await Client(backend).sessions() == []
                    port.successor = Upgradable(new).port
                    with pytest.raises(RetinueError, match="another release"):
                        await Client(backend).sessions()

"""What a client holds of a deployment while it is connected to the supervisor."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from retinue.client.base.catalog import Catalog
from retinue.client.direct.connection import Connection
from retinue.client.direct.streams import Streams
from retinue.client.direct.surfaces import Surfaces
from retinue.model.errors import RetinueError
from retinue.protocol.client_commands import HasReceipt, Pause
from retinue.protocol.requests import AwaitRetired

PATIENCE_S = 10


class OpenDeployment:
    def __init__(
        self,
        connection: Connection,
        catalog: Catalog,
        destroy: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`destroy` kills the supervisor of a deployment that would outlive this client."""
        self.connection = connection
        self.catalog = catalog  # An upgrade replaces it.
        self.destroy = destroy
        self.surfaces = Surfaces(connection)
        self.streams = Streams(connection)

    async def has_taken_effect(self, request_id: str) -> bool:
        """Whether a command that was submitted with this id has been committed."""
        return bool(await self.connection.submit(HasReceipt(request_id)))

    async def pause(self) -> None:
        """Pause all work. If that fails, the next opening goes on as it would after a crash."""
        with contextlib.suppress(RetinueError, TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                await self.connection.submit(Pause())
            async with asyncio.timeout(self.catalog.policy.limits.stop_grace + 2 * PATIENCE_S):
                await self.connection.ask(AwaitRetired())
                await self.connection.drain()

    async def aclose(self) -> None:
        self.streams.close()
        await self.connection.close()
